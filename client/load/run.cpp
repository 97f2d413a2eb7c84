#include "client/load/run.hpp"

#include <sys/resource.h>

#include <algorithm>
#include <atomic>
#include <boost/asio/post.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/thread_pool.hpp>
#include <ctime>
#include <random>

#include "client/load/table.hpp"
#include "client/net/api.hpp"
#include "client/net/connection.hpp"
#include "common/wire/errors.hpp"

namespace baize::load {
namespace {

namespace asio = boost::asio;
using namespace std::chrono_literals;
using boost::system::error_code;
using client::steady_now;

/// Checking hashes costs a client as much physics as the match costs the server.
constexpr int matches_a_checker = 20;
/// Asking for a match blocks, so it is done beside the loop, by threads that wait for the server's disk.
constexpr int bookers = 32;
constexpr Time progress_interval = 5s;
/// Matches play on for this long after the window, so that a script can read the server's memory.
constexpr Time afterword = 1s;
/// So that the server is not asked to end them all at once.
constexpr Time leaving_gap = 1ms;

Time own_cpu_time() { return Time(std::clock() * (Time::period::den / CLOCKS_PER_SEC)); }

Result<> reserve_descriptors(int matches) {
  constexpr rlim_t spare = 64 + 8 * bookers;
  const rlim_t needed = 2 * static_cast<rlim_t>(matches) + spare;
  rlimit limit{};
  getrlimit(RLIMIT_NOFILE, &limit);
  limit.rlim_cur = std::max(limit.rlim_cur, needed);
  if (setrlimit(RLIMIT_NOFILE, &limit) == 0) return {};
  return fail("out_of_range", "{} matches need {} open files, and the limit (ulimit -Hn) is {}.", matches,
              needed, limit.rlim_max);
}

bool is_rate_limit(const Error& error) { return wire::error_kind(error.code).status == 429; }

bool is_for_want_of_room(const Error& error) {
  return error.code == "overloaded" || error.code == "server_full";
}

/// The place of one match. With a lifetime, it holds one after another.
struct Slot {
  asio::steady_timer timer;
  bool checks_hashes = false;
  std::shared_ptr<Table> table;
  bool settled = false;  ///< Its first match is running, or never will.
  bool expired = false;  ///< Its match is being left, for another.
};

class Run {
 public:
  explicit Run(const Plan& plan) : plan_(plan) { tally_.expects_holds = plan.redial > Time(); }

  Result<v1::LoadReport> to_the_end() {
    const Time ramp = ramp_of(plan_.workload, plan_.matches);
    fmt::print(stderr, "Starting {} matches over {:.1f} s.\n", plan_.matches, to_seconds(ramp));
    slots_.reserve(plan_.matches);
    for (int index = 0; index < plan_.matches; ++index) {
      Slot& slot = slots_.emplace_back(Slot{asio::steady_timer(context_), index % matches_a_checker == 0});
      after(slot.timer, scaled(ramp / plan_.matches, index, index + 1), [this, &slot] { book(slot); });
    }
    await_signal();
    show_progress_soon();
    context_.run();
    if (!window_) return fail(reason_to_stop_);
    return report_of(*window_, tally_);
  }

 private:
  static void after(asio::steady_timer& timer, Time wait, std::function<void()> job) {
    timer.expires_after(wait);
    timer.async_wait([job = std::move(job)](error_code cancelled) {
      if (!cancelled) job();
    });
  }

  Time scaled(Time time, double least, double most) {
    return std::chrono::duration_cast<Time>(time * random_.uniform(least, most));
  }

  [[nodiscard]] long tables() const {
    return std::ranges::count_if(slots_, [](const Slot& slot) { return slot.table != nullptr; });
  }

  void book(Slot& slot) {
    if (stopping_) return;
    ++busy_;
    asio::post(bookers_, [this, &slot] {
      asio::post(context_, [this, &slot, link = ask_for_match()] { on_booked(slot, link); });
    });
  }

  /// Runs on a booker's thread.
  [[nodiscard]] Result<client::Link> ask_for_match() const {
    if (stopping_) return fail("stopped", "The run is over.");
    if (swamped_) return fail("not_started", "The server had not answered for an earlier match.");
    return client::create_match(plan_.server, settings_of(plan_.workload), plan_.key)
        .and_then(client::parse_link);
  }

  void on_booked(Slot& slot, const Result<client::Link>& link) {
    if (plan_.lifetime && !stopping_)
      after(slot.timer, scaled(*plan_.lifetime, 0.5, 1.5), [this, &slot] { replace(slot); });
    if (link) return sit_down(slot, link->code);

    const Error& error = link.error();
    if (is_for_want_of_room(error)) {
      ++tally_.refused;
      last_trouble_ = error;
    } else if (error.code != "stopped") {
      note(error);
      if (tally_.made == 0) stop(error);  // The rest would fare no better.
      if (error.code == "unreachable" && !opened_) swamped_ = true;
    }
    vacate(slot);
  }

  void sit_down(Slot& slot, const std::string& code) {
    ++tally_.made;
    const auto ended = [this, &slot](const Result<>& outcome) {
      slot.table.reset();
      if (!outcome) note(outcome.error());
      vacate(slot);
    };
    slot.table = std::make_shared<Table>(
        context_,
        Table::Setup{plan_.workload, plan_.clients, slot.checks_hashes, random_.next(), plan_.redial,
                     [this, &slot] { settle(slot); }, [this](int change) { note_away(change); }, ended},
        tally_);
    // The link may name the server's public URL, but the load is for the address that we were given.
    slot.table->join({plan_.server, code});
    if (stopping_) slot.table->leave();
  }

  void replace(Slot& slot) {
    if (stopping_) return;
    if (!slot.table) return book(slot);
    slot.expired = true;
    slot.table->leave();
  }

  void vacate(Slot& slot) {
    --busy_;
    settle(slot);
    if (std::exchange(slot.expired, false)) book(slot);
    if (busy_ == 0 && opened_ && !plan_.lifetime) stop(last_trouble_);
    if (busy_ == 0 && stopping_) context_.stop();
  }

  void note(const Error& error) {
    last_trouble_ = error;
    if (is_rate_limit(error))
      last_trouble_.message += " For a load test, start the server with --rate-limits off.";
    tally_.note(last_trouble_);
    if (is_rate_limit(error)) stop(last_trouble_);
  }

  // Scripts wait for these two lines.
  void note_away(int change) {
    if (away_ == 0) {
      outage_ = {steady_now(), errors()};
      fmt::print(stderr, "Players are dialling again.\n");
    }
    away_ += change;
    if (away_ == 0 && errors() == outage_.errors_before)
      fmt::print(stderr, "All players are back after {:.1f} s.\n", to_seconds(steady_now() - outage_.began));
  }

  [[nodiscard]] std::uint64_t errors() const {
    std::uint64_t count = 0;
    for (const auto& [word, fault] : tally_.faults) count += fault.count;
    return count;
  }

  void settle(Slot& slot) {
    if (std::exchange(slot.settled, true) || ++settled_ < plan_.matches || stopping_) return;
    if (tables() > 0 || (plan_.lifetime && tally_.made > 0)) return open_window();
    stop({last_trouble_.code, "No match could be started. " + last_trouble_.message});
  }

  /// What has been counted since this was last called.
  Window take_window() {
    const Time now = steady_now();
    const Time cpu = own_cpu_time();
    for (Slot& slot : slots_) {
      if (slot.table) slot.table->end_window(now);
    }
    return {.length = now - std::exchange(opened_, now).value_or(now),
            .own_cpu = cpu - std::exchange(cpu_at_opening_, cpu),
            .traffic = std::exchange(tally_.traffic, {})};
  }

  // Scripts wait for the two lines that start with "Measuring".
  void open_window() {
    swamped_ = false;
    take_window();
    fmt::print(stderr, "Measuring starts.\n");
    after(window_timer_, plan_.window, [this] { stop({}); });
  }

  void stop(const Error& reason) {
    if (stopping_.exchange(true)) return;
    reason_to_stop_ = reason;
    if (opened_) {
      window_ = take_window();
      fmt::print(stderr, "Measuring ends.\n");
    }
    Time wait = opened_ ? afterword : Time();
    for (Slot& slot : slots_) {
      after(slot.timer, wait += leaving_gap, [&slot] {
        if (slot.table) slot.table->leave();
      });
    }
    if (busy_ == 0) context_.stop();
  }

  void await_signal() {
    signals_.async_wait([this](error_code cancelled, int) {
      if (cancelled) return;
      if (stopping_) return context_.stop();
      stop({"interrupted", "Interrupted before all the matches had started."});
      fmt::print(stderr, "Leaving the matches. Interrupt again to stop at once.\n");
      await_signal();
    });
  }

  void show_progress_soon() {
    after(progress_timer_, progress_interval, [this] {
      const std::string stage = stopping_ ? "Leaving"
                                : opened_
                                    ? fmt::format("{:.0f} of {:.0f} s", to_seconds(steady_now() - *opened_),
                                                  to_seconds(plan_.window))
                                    : "Starting";
      fmt::print(stderr, "{}: {} matches, {} refused, {} errors.\n", stage, tables(), tally_.refused,
                 errors());
      show_progress_soon();
    });
  }

  const Plan& plan_;
  Tally tally_;
  math::Random random_{std::random_device{}()};
  asio::io_context context_{1};
  asio::signal_set signals_{context_, SIGINT, SIGTERM};
  asio::steady_timer window_timer_{context_};
  asio::steady_timer progress_timer_{context_};
  std::vector<Slot> slots_;
  int settled_ = 0;
  int busy_ = 0;  ///< Slots that have a match, or have asked for one.
  int away_ = 0;  ///< Players who are dialling again.
  struct {
    Time began{};
    std::uint64_t errors_before = 0;
  } outage_;
  Error last_trouble_;
  std::optional<Time> opened_;
  Time cpu_at_opening_{};
  std::optional<Window> window_;
  Error reason_to_stop_;
  std::atomic<bool> stopping_ = false;
  /// The server has stopped answering at the start. Rather than wait on each match, we measure what runs.
  std::atomic<bool> swamped_ = false;
  asio::thread_pool bookers_{bookers};  ///< Last, so that its threads end before what they use.
};

}  // namespace

Result<v1::LoadReport> run(const Plan& plan) {
  BAIZE_CHECK(reserve_descriptors(plan.matches));
  return Run(plan).to_the_end();
}

}  // namespace baize::load
