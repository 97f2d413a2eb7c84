#include "server/net/metrics.hpp"

#include <prometheus/counter.h>
#include <prometheus/gauge.h>
#include <prometheus/histogram.h>
#include <prometheus/registry.h>
#include <prometheus/text_serializer.h>

namespace baize::server {

using prometheus::Counter;
using prometheus::Gauge;
using prometheus::Histogram;

struct Metrics::Series {
  Gauge& gauge(const char* name, const char* help) {
    return prometheus::BuildGauge().Name(name).Help(help).Register(registry).Add({});
  }
  prometheus::Family<Counter>& counters(const char* name, const char* help) {
    return prometheus::BuildCounter().Name(name).Help(help).Register(registry);
  }
  /// One bound is a tick, which is what an operator most wants to know lateness against.
  Histogram& seconds(const char* name, const char* help) {
    const Histogram::BucketBoundaries bounds{0.0005, 0.001, 0.002, 0.004, 0.008, 0.0167,
                                             0.05,   0.1,   0.25,  1,     3};
    return prometheus::BuildHistogram().Name(name).Help(help).Register(registry).Add({}, bounds);
  }

  prometheus::Registry registry;
  Gauge& matches = gauge("baize_matches", "Matches that are open.");
  Gauge& unsaved =
      gauge("baize_matches_held", "Matches in which play is held, as their logs cannot be written.");
  Gauge& connections = gauge("baize_connections", "Open HTTP and WebSocket connections.");
  Gauge& spectators = gauge("baize_spectators", "Connections that watch a match.");
  Gauge& draining =
      gauge("baize_draining", "1 while the server takes no new matches because it was told so.");
  Gauge& overloaded =
      gauge("baize_overloaded", "1 while the server takes no new matches for want of CPU or disk.");
  Gauge& loops = gauge("baize_loops", "Event loops.");
  Counter& busy = counters("baize_loop_busy_seconds_total",
                           "Time that the event loops have spent running matches, or with one overdue.")
                      .Add({});
  Histogram& lateness = seconds("baize_tick_lateness_seconds", "How late an event loop woke for a deadline.");
  Histogram& sync_time = seconds("baize_sync_seconds", "From asking for a write to having it on disk.");
  Counter& failed_writes = counters("baize_write_failures_total", "Writes to logs that failed.").Add({});
  Counter& resyncs =
      counters("baize_resyncs_total", "Keyframes for clients that fell out of step or behind.").Add({});
  Counter& damaged = counters("baize_damaged_logs_total", "Logs that were set aside at start-up.").Add({});
  Counter& commits = counters("baize_commits_total", "Groups of writes committed to the database.").Add({});
  Counter& takeovers = counters("baize_takeovers_total", "Matches resumed from the database.").Add({});
  Gauge& peers = gauge("baize_peers", "Other nodes that share the database.");
  Gauge& tunnels = gauge("baize_tunnels", "Connections that are passed on to other nodes.");
  prometheus::Family<Counter>& refusals = counters(
      "baize_refusals_total", "Requests, frames and connections refused or sent away, by error word.");
};

Metrics::Metrics() : series_(std::make_unique<Series>()) {}

Metrics::~Metrics() = default;

void Metrics::woke_late(Time lateness) { series_->lateness.Observe(to_seconds(lateness)); }

void Metrics::worked(Time duration) { series_->busy.Increment(to_seconds(duration)); }

void Metrics::synced(Time duration, bool succeeded) {
  succeeded ? series_->sync_time.Observe(to_seconds(duration)) : series_->failed_writes.Increment();
}

void Metrics::refused(const std::string& reason) { series_->refusals.Add({{"reason", reason}}).Increment(); }

void Metrics::resynced(int count) { series_->resyncs.Increment(count); }

void Metrics::set_aside(int logs) { series_->damaged.Increment(logs); }

void Metrics::committed() { series_->commits.Increment(); }

void Metrics::took_over() { series_->takeovers.Increment(); }

void Metrics::note_cluster(long peers, long tunnels) {
  series_->peers.Set(static_cast<double>(peers));
  series_->tunnels.Set(static_cast<double>(tunnels));
}

std::string Metrics::text(const Quotas& quotas, const Readings& now) {
  series_->matches.Set(static_cast<double>(quotas.matches.used()));
  series_->unsaved.Set(static_cast<double>(quotas.unsaved_matches.used()));
  series_->spectators.Set(static_cast<double>(quotas.spectators.used()));
  series_->connections.Set(static_cast<double>(now.connections));
  series_->loops.Set(static_cast<double>(now.loops));
  series_->draining.Set(now.draining ? 1 : 0);
  series_->overloaded.Set(now.overloaded ? 1 : 0);
  return prometheus::TextSerializer().Serialize(series_->registry.Collect());
}

}  // namespace baize::server
