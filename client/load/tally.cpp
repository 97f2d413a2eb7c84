#include "client/load/tally.hpp"

#include <algorithm>
#include <cmath>

#include "common/wire/protocol.hpp"

namespace baize::load {
namespace {

constexpr Time step{100};
/// All that is longer shares the last step. By then a client has given up.
constexpr Time longest_counted = wire::silence_limit;

/// To three decimals, and 0 for a share of nothing.
double ratio(double part, double whole) { return whole > 0 ? std::round(1000 * part / whole) / 1000 : 0.0; }

double rate(std::uint64_t count, Time time) { return ratio(static_cast<double>(count), to_seconds(time)); }

double share(Time part, Time whole) { return ratio(to_seconds(part), to_seconds(whole)); }

v1::LoadReport::Delays in_milliseconds(const Delays& delays) {
  constexpr Time unit = std::chrono::milliseconds(1);
  v1::LoadReport::Delays message;
  message.set_median(share(delays.quantile(0.5), unit));
  message.set_p99(share(delays.quantile(0.99), unit));
  message.set_worst(share(delays.worst(), unit));
  message.set_count(static_cast<std::uint32_t>(delays.count()));
  return message;
}

}  // namespace

void Delays::add(Time delay) {
  const std::size_t index = (std::clamp(delay, Time(), longest_counted) + step - Time(1)) / step;
  if (index >= steps_.size()) steps_.resize(index + 1);
  ++steps_[index];
  ++count_;
  worst_ = std::max(worst_, delay);
}

Time Delays::quantile(double share) const {
  const auto wanted = static_cast<std::uint64_t>(std::ceil(share * static_cast<double>(count_)));
  std::uint64_t seen = 0;
  for (long index = 0; index + 1 < std::ssize(steps_); ++index) {
    seen += steps_[index];
    if (seen >= wanted) return index * step;
  }
  return worst_;
}

void Tally::note(const Error& error) {
  Fault& fault = faults[error.code];
  if (fault.count++ == 0) fault.first_message = error.message;
}

v1::LoadReport report_of(const Window& window, const Tally& tally) {
  const Traffic& traffic = window.traffic;
  const Time client_time = traffic.moving + traffic.resting;
  v1::LoadReport report;
  report.set_snapshot_hz(rate(traffic.snapshots, traffic.moving));
  report.set_seconds(share(window.length, std::chrono::seconds(1)));
  report.set_matches_running(share(client_time, 2 * window.length));
  report.set_matches_made(tally.made);
  report.set_matches_refused(tally.refused);
  report.set_moving_share(share(traffic.moving, client_time));
  report.set_shots(traffic.shots);
  *report.mutable_confirmation_ms() = in_milliseconds(traffic.confirmation);
  *report.mutable_lateness_ms() = in_milliseconds(traffic.lateness);
  *report.mutable_ruling_ms() = in_milliseconds(traffic.ruling);
  report.set_client_bytes_per_s(rate(traffic.bytes, client_time));
  report.set_client_bytes_per_s_at_rest(rate(traffic.resting_bytes, traffic.resting));
  report.set_hashes_checked(tally.hashes);
  report.set_hash_mismatches(tally.mismatches);
  for (const auto& [word, fault] : tally.faults) {
    v1::LoadReport::ErrorCount& error = *report.add_errors();
    error.set_error(word);
    error.set_count(fault.count);
    error.set_message(fault.first_message);
  }
  *report.mutable_outage_ms() = in_milliseconds(tally.outages);
  report.set_holds(tally.holds);
  report.set_shots_sent(tally.shots_sent);
  report.set_own_cpu_share(share(window.own_cpu, window.length));
  *report.mutable_own_lateness_ms() = in_milliseconds(traffic.own_lateness);
  return report;
}

}  // namespace baize::load
