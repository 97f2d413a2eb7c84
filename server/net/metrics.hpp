// What GET /metrics tells. Any thread may add to it.
#pragma once

#include <memory>
#include <string>

#include "common/base/time.hpp"
#include "server/core/limits/limits.hpp"

namespace baize::server {

class Metrics {
 public:
  Metrics();
  ~Metrics();

  void woke_late(Time lateness);
  void worked(Time duration);
  void synced(Time duration, bool succeeded);
  void refused(const std::string& reason);
  void resynced(int count);
  void set_aside(int logs);
  void committed();
  void took_over();
  /// The other nodes of a shared database, and the connections that are passed on to them.
  void note_cluster(long peers, long tunnels);

  struct Readings {
    long connections = 0;
    long loops = 0;
    bool draining = false;
    bool overloaded = false;
  };
  /// In Prometheus's text format.
  [[nodiscard]] std::string text(const Quotas& quotas, const Readings& now);

 private:
  struct Series;
  std::unique_ptr<Series> series_;
};

}  // namespace baize::server
