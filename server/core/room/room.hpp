// One hosted match. It runs the match, and coordinates the parts that hold the rest of its state.
#pragma once

#include <array>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "baize/v1/wire.pb.h"
#include "common/log/resume.hpp"
#include "server/core/limits/limits.hpp"
#include "server/core/room/absences.hpp"
#include "server/core/room/audience.hpp"
#include "server/core/room/bot_seats.hpp"
#include "server/core/room/cpu_share.hpp"
#include "server/core/room/door.hpp"
#include "server/core/room/foresight.hpp"
#include "server/core/room/input_queue.hpp"
#include "server/core/room/journal.hpp"
#include "server/core/room/match_clock.hpp"
#include "server/core/room/relay.hpp"
#include "server/core/room/saved_standing.hpp"
#include "server/core/room/seating.hpp"

namespace baize::server {

inline Error shutting_down() { return {"shutting_down", "The server is shutting down."}; }
/// It has the word that clients of any release know as a reason to dial again.
inline Error match_moved() { return {"shutting_down", "The match is moving to another server."}; }
inline Error match_finished() { return {"match_finished", "The match is over."}; }

/// What the rooms of one event loop share. It must outlive them.
struct RoomContext {
  Entropy entropy;
  Quotas& quotas;
  Outbox out;
  Quota sleepers;
  bool checks_names = false;  ///< There is a club to ask.
};

/// Every call takes the time, runs the match up to it if that could matter, and leaves what must be done in
/// the outbox.
class Room {
 public:
  Room(const log::Hosting& hosting, const Settings& settings, Time now, RoomContext& context,
       Epoch epoch = 0);
  /// Goes on with a match after a restart. `saved_seats` is what was last saved as LogWrite::seats.
  Room(log::Resumption from, std::string_view saved_seats, Time now, RoomContext& context, Epoch epoch = 0);

  void connect(ConnectionId id, Time now, const Arrival& arrival = {});
  /// Returns false if the deadline has come no nearer, as after most small talk.
  bool receive(ConnectionId id, std::string_view bytes, Time now);
  void disconnect(ConnectionId id, Time now);
  void written(bool succeeded, Time now);
  /// Answers a NameCheck.
  void identified(ConnectionId id, const Identification& who, Time now);
  /// Gives a reserved seat its secret, and its owner if it has one.
  void reserve(int seat, std::string_view token, Owner owner);
  /// Closes the match for good.
  void call_off(Time now);
  /// In a refereed match that is not over, the seat forfeits as soon as the balls are still.
  void expel(int seat, Time now);
  /// Whoever is removed from a seat loses it if it can be freed, and otherwise forfeits.
  [[nodiscard]] Result<> impose(Sanction sanction, ConnectionId id, Time now);
  /// Gives the last free seat to a bot.
  [[nodiscard]] Result<> seat_bot(bots::Level level);
  /// Each takes back a job that has been run, with the CPU time that it took.
  void finished(const BotJob& job, Time cost, Time now);
  void finished(StepJob job, Time cost, Time now);
  void wake(Time now);
  /// Writes all of the log so far, without waiting until it is due.
  void flush(Time now);
  /// Saves the match as it stands, and sends everyone away. The match runs no further.
  void shut_down(Time now);
  /// As `flush`, and it finds out whether the log is still on disk, even if there is nothing to write.
  void check_log(Time now);
  /// Answers a LogWrite that found the log lost. Everyone is told to come back, and this room is spent.
  /// The one that it returns goes on with the match, in a new log.
  [[nodiscard]] std::unique_ptr<Room> start_new_log(Time now);
  /// While it is in doubt whether the match is still this node's, play is held and nobody is shown the table.
  void doubt(bool in_doubt, Time now);
  /// The match is another node's. Everyone is told to come back, and nothing more is written or announced.
  void abandon(Time now);

  /// When `wake` is next needed.
  [[nodiscard]] std::optional<Time> deadline() const;
  /// Whether nothing is left to do, so that the room can go.
  [[nodiscard]] bool done() const;

  /// While a shot rolls, this may still be as it was near the shot's start.
  [[nodiscard]] const Match& match() const { return recorder_.match(); }
  /// The match's status, but with who is really connected, and only the shots and result that are on disk.
  [[nodiscard]] Status public_status() const;
  [[nodiscard]] const log::Hosting& hosting() const { return hosting_; }
  [[nodiscard]] const Seating& seating() const { return seating_; }
  [[nodiscard]] bool is_muted(const Visitor& visitor) const { return door_.is_muted(visitor); }
  /// Whether people have sat here, and all of them are away or have left.
  [[nodiscard]] bool deserted() const { return seating_.was_used() && !seating_.has_players(); }
  [[nodiscard]] std::uint64_t saved_bytes() const { return journal_.synced(); }
  /// What `saved_bytes` will be once all that has happened is on disk.
  [[nodiscard]] std::uint64_t log_bytes() const { return dormant_ ? saved_bytes() : recorder_.log_size(); }
  [[nodiscard]] bool cannot_save() const { return journal_.failing(); }
  [[nodiscard]] Epoch epoch() const { return journal_.epoch(); }
  [[nodiscard]] bool ever_saved() const { return journal_.ever_saved(); }
  [[nodiscard]] bool checks_log() const { return journal_.checking(); }

 private:
  /// Something that the room must do on a certain tick of the match.
  struct Duty {
    /// Whether the room wakes for the duty. If not, it is done on the way to a later tick, such as the next
    /// snapshot's.
    enum class Wakes { never, if_still, always };

    std::optional<Tick> tick;
    Wakes wakes;
    void (Room::*perform)();

    [[nodiscard]] Tick due() const { return tick.value_or(UINT32_MAX); }
  };

  /// While a shot rolls undisturbed, the room's own recorder stands still, and it only sends what it foresaw.
  struct Coast {
    Coast(const log::Recorder& recorder, Tick horizon, Time needed)
        : until(needed), foresight(recorder, horizon) {}

    Time next_send{};
    Tick tick_then = 0;     ///< From which the room's lag is counted.
    Time until;             ///< When another part of the room is needed.
    Quota::Ticket sleeper;  ///< Once it has slept until a beat.
    Foresight foresight;
  };

  // Whether time passes, in room_running.cpp.
  [[nodiscard]] bool running() const { return !stopped_ && !match().play.closed; }
  /// Whether a player is connected, or any visitor if bots have every seat.
  [[nodiscard]] bool attended() const;
  [[nodiscard]] Hold hold() const;
  [[nodiscard]] bool playable() const { return attended() && hold() == Hold::none; }
  [[nodiscard]] bool in_round() const { return recorder_.status().round && !idle(match()); }
  [[nodiscard]] Pace pace() const;

  // Running the match up to the present, also in room_running.cpp.
  void catch_up(Time now);
  /// On a tick that several share, they are done in this order.
  [[nodiscard]] std::array<Duty, 4> duties() const;
  [[nodiscard]] Duty next_duty() const;
  void run_to(Tick tick);
  /// Returns false if that must wait for a StepJob.
  [[nodiscard]] bool advance_to(Tick tick);
  void set_apart();
  void apply_next_input();
  /// With the break's error. For a client that cannot raise the cue, the room raises it where it must.
  [[nodiscard]] Stroke as_played(Stroke meant, bool cannot_raise);
  void time_out();
  void release_silent_keys();
  void plan_bots_keys();
  /// How long the match may stay unattended. Empty while it is attended.
  [[nodiscard]] std::optional<Time> patience() const;
  void close_if_due(Time now);
  [[nodiscard]] std::optional<Time> forfeit_deadline() const;
  void forfeit_if_due(Time now);

  // Filling the outbox with what has happened, in room_publishing.cpp.
  void publish(Time now);
  void note_absences(Time now);
  void pass_on_records(Time now);
  /// When a keyframe that someone wants may be made.
  [[nodiscard]] std::optional<Time> keyframe_deadline() const;
  void queue_keyframe(Time now);
  void release_saved_frames(Time now);
  void write_log(Time now);
  void start_jobs(Pace pace, Time now);

  // When to wake, in room_waking.cpp.
  [[nodiscard]] Time next_snapshot_time() const;
  /// When the room is next needed, apart from its ticks.
  [[nodiscard]] std::optional<Time> other_deadline(Pace pace) const;
  void plan_coast(Pace pace, Time now);
  void plan_next_send();
  /// Sends what a coasting room has foreseen. Returns whether nothing else is to be done.
  [[nodiscard]] bool coast(Time now);
  void end_coast(Time now);

  // Answering frames, in room_frames.cpp.
  /// Answers a frame that cannot touch the match, without running that. Returns whether it was such a frame.
  [[nodiscard]] bool answer_in_passing(ConnectionId id, const v1::ClientFrame& frame, Time now);
  [[nodiscard]] Result<> handle(const Visitor& sender, const v1::ClientFrame& frame, Time now);
  [[nodiscard]] Result<> accept_input(const Visitor& player, const v1::Input& input);
  void forecast(std::span<const Command> commands);
  void hear_from(int seat);

  // Coming and going, in room_seats.cpp.
  [[nodiscard]] Result<> greet(const Visitor& visitor, const v1::Hello& hello, Time now);
  void admit(const Visitor& visitor, const v1::Hello& hello, const Identification& who, Time now);
  /// Why the visitor may not come in at all. `own` is their seat.
  [[nodiscard]] std::optional<Error> objection_to(const Visitor& visitor, const v1::Hello& hello,
                                                  const Identification& who, std::optional<int> own) const;
  [[nodiscard]] Result<> sit(const Visitor& visitor, Time now);
  void take_seat(const Visitor& visitor, int seat, Time now);
  void put_bot(int seat, bots::Level level, const std::string& name);
  void fill_open_seats();
  [[nodiscard]] Result<> vacate(const Visitor& asker, std::uint32_t wanted, Time now);
  [[nodiscard]] Result<> free_seat(int seat, const Error& goodbye, Time now);
  void welcome(const Visitor& visitor, const std::string& token);
  void say_goodbye(ConnectionId id, const Error& reason, bool may_return, Time now);
  /// The same, counted as a refusal.
  void send_away(ConnectionId id, const Error& reason, bool may_return, Time now);
  void send_all_away(const Error& reason, bool may_return, Time now);
  void forget(ConnectionId id, Time now);

  [[nodiscard]] MatchSeats seats() const { return match().play.seats; }
  [[nodiscard]] bool is_connected(int seat) const { return seating_.player_at(seat) || bots_.plays(seat); }
  void apply_own(int seat, decltype(Command::what) what);
  void refuse(ConnectionId id, const Error& reason, std::uint32_t input_id = 0);
  void note(const std::string& text);
  void warn(const std::string& text);

  log::Hosting hosting_;
  RoomContext& context_;
  /// The room goes by this one's status, which costs nothing but may be a snapshot old. Only to answer a
  /// request does it work out a fresh one. During a coast nothing may change it, so `catch_up` comes first.
  log::Recorder recorder_;
  Journal journal_;
  MatchClock clock_;
  Seating seating_;
  Door door_;
  Absences absences_;
  InputQueue inputs_{seats().size()};
  BotSeats bots_{seats()};
  Relay relay_{seats().size()};
  Audience audience_;
  CpuShare share_{*match().settings};

  std::shared_ptr<const void> stepping_;  ///< What the StepJob that is under way has as `wanted`.
  std::unique_ptr<Coast> coast_;
  Time coasts_from_ = Time::min();  ///< So that no run of commands has the same shot foreseen over and over.
  Tick passed_on_at_ = match().tick();
  Tick last_watched_ = match().tick();

  /// The log's size with this segment's first keyframe. Nobody sees the table until that much is on disk.
  std::uint64_t opening_size_ = recorder_.log_size();
  SavedStanding saved_{recorder_.status()};
  Quota::Ticket unsaved_;
  /// The match was resumed, and nothing has happened since. Its new segment is not written until something
  /// does, so that a restart adds nothing to an idle match's log.
  bool dormant_ = false;
  bool answers_in_passing_ = false;  ///< A ping, an aim or a routine acknowledgement needs no tick.
  bool stopped_ = false;
  bool in_doubt_ = false;
  bool abandoned_ = false;
  bool told_closed_ = false;
};

}  // namespace baize::server
