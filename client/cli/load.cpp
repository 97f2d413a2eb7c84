// `baize load`.
#include "client/cli/commands.hpp"
#include "client/load/run.hpp"
#include "common/json/json.hpp"

namespace baize::cli {
namespace {

std::string text_of(const v1::LoadReport::Delays& delays) {
  if (delays.count() == 0) return "nothing to time";
  return fmt::format("median {:.1f} ms, p99 {:.1f} ms, worst {:.1f} ms", delays.median(), delays.p99(),
                     delays.worst());
}

void print_report(const v1::LoadReport& report) {
  const auto row = [](std::string_view name, const std::string& text) {
    fmt::print("{:<19}{}\n", name, text);
  };
  row("Workload", fmt::format("{}, for {:.1f} s", report.workload(), report.seconds()));
  row("Matches", fmt::format("{:.0f} of {} running; {} made, {} refused", report.matches_running(),
                             report.matches(), report.matches_made(), report.matches_refused()));
  row("Snapshots", fmt::format("{:.2f} Hz while balls moved, which was {:.1f}% of the time",
                               report.snapshot_hz(), 100 * report.moving_share()));
  row("Snapshot lateness", text_of(report.lateness_ms()));
  row("Shot confirmation", fmt::format("{}; {} shots", text_of(report.confirmation_ms()), report.shots()));
  row("Ruling lateness", text_of(report.ruling_ms()));
  row("Payload a client", fmt::format("{:.0f} B/s; {:.0f} B/s at rest", report.client_bytes_per_s(),
                                      report.client_bytes_per_s_at_rest()));
  row("Hashes", fmt::format("{} checked, {} mismatches", report.hashes_checked(), report.hash_mismatches()));
  if (report.outage_ms().count() > 0)
    row("Lines lost",
        fmt::format("{}, and back in: {}", report.outage_ms().count(), text_of(report.outage_ms())));
  if (report.holds() > 0) row("Holds", fmt::format("{} told to clients", report.holds()));
  row("Own CPU", fmt::format("{:.0f}% of a core", 100 * report.own_cpu_share()));
  row("Own lateness", text_of(report.own_lateness_ms()));
  if (report.errors().empty()) row("Errors", "none");
  for (const v1::LoadReport::ErrorCount& error : report.errors())
    row("Error", fmt::format("{} {}: {}", error.count(), error.error(), error.message()));
}

}  // namespace

Result<> run_load(const LoadOptions& options) {
  const Result<client::ServerUrl> server = client::parse_server_url(options.server);
  BAIZE_CHECK(server);
  load::Plan plan{.server = *server,
                  .key = options.key,
                  .workload = options.workload == "league" ? load::Workload::league : load::Workload::breaks,
                  .clients = options.clients == "light" ? load::Clients::light : load::Clients::simulating,
                  .matches = options.matches,
                  .window = std::chrono::seconds(options.seconds),
                  .redial = std::chrono::seconds(options.redial)};
  if (options.lifetime) plan.lifetime = std::chrono::seconds(*options.lifetime);

  Result<v1::LoadReport> report = load::run(plan);
  BAIZE_CHECK(report);
  report->set_workload(options.workload);
  report->set_clients(options.clients);
  report->set_matches(options.matches);
  options.json ? fmt::print("{}\n", wire::to_json(*report)) : print_report(*report);
  static_cast<void>(std::fflush(stdout));

  if (report->hash_mismatches() > 0)
    return fail("out_of_step", "Our simulation disagreed with the server's {} times.",
                report->hash_mismatches());
  if (!report->errors().empty())
    return fail(report->errors(0).error(), "The run had errors. {}", report->errors(0).message());
  return {};
}

}  // namespace baize::cli
