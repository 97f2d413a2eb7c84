// The club's limits and times. docs/club-api.md states them.
#pragma once

#include <chrono>
#include <cstddef>

namespace baize::club {

/// Since 1970, by the wall clock, as the store outlasts any process.
using Moment = std::chrono::milliseconds;

inline constexpr int max_devices = 20;
inline constexpr std::size_t max_device_name_characters = 60;
inline constexpr Moment device_link_life = std::chrono::minutes(10);

inline constexpr int matches_a_page = 20;
inline constexpr int rivals_shown = 10;
inline constexpr int points_in_a_graph = 100;
inline constexpr int players_a_page = 100;
/// A page of a leaderboard costs as much as all those before it.
inline constexpr int max_leaderboard_places = 1000;

/// A page that is waiting asks every two seconds, so one that is silent for this long has been closed.
inline constexpr Moment queue_silence = std::chrono::seconds(6);
inline constexpr Moment bot_offer_time = std::chrono::seconds(20);
/// How far apart two ratings may be at first, and how fast that grows.
inline constexpr double first_range = 100.0;
inline constexpr double range_a_second = 25.0;

inline constexpr int max_entrants = 256;
inline constexpr std::size_t max_event_name_characters = 60;
/// How many events that are not over a player may run, and how many they may be in.
inline constexpr int max_live_events = 10;
inline constexpr int events_shown = 20;
/// A round robin of more is sent a round at a time.
inline constexpr int max_entrants_in_whole_league = 32;

}  // namespace baize::club
