// baize: reads the command line, and runs one subcommand.
#include <CLI/CLI.hpp>
#include <functional>

#include "client/cli/commands.hpp"
#include "common/base/decimal.hpp"
#include "common/wire/game_settings.hpp"

namespace {

using namespace baize::cli;
using Job = std::function<baize::Result<>()>;

/// Makes `command` choose a job with options of its own, and returns those for its flags to fill.
template <class Options, class Run>
Options& on(CLI::App& command, Job& job, Run run) {
  const auto options = std::make_shared<Options>();
  command.callback([&job, options, run] { job = [options, run] { return run(*options); }; });
  return *options;
}

const CLI::Range positive(1, 1'000'000'000);
const CLI::IsMember levels({"easy", "medium", "hard"});

template <class Number>
CLI::Option* add_number(CLI::App& command, const char* name, Number& number, const char* help) {
  return command.add_option(name, number, help)->transform(baize::plain_decimal);
}

void add_key(CLI::App& command, std::string& key) {
  command.add_option("--key", key, "For a server that restricts who may make matches")
      ->type_name("KEY")
      ->envname("BAIZE_CREATE_KEY");
}

/// A name that is not known here stays as it is, since a later release's server may know it.
std::string usual_game_name(const std::string& typed) {
  const auto game = baize::wire::game_named(typed);
  return game ? std::string(baize::about(*game).name) : typed;
}

void add_game(CLI::App& command, std::string& game) {
  command.add_option("--game", game, game_names())->type_name("GAME")->transform(usual_game_name)->required();
}

/// A server judges its own settings, as it may be of a later release. Only a local match has them checked
/// here.
enum class MatchIs { remote, local };

void add_settings(CLI::App& command, FlagValues& values, MatchIs match) {
  for (const SettingFlag& flag : setting_flags()) {
    if (match == MatchIs::local && flag.name == "--public") continue;
    const auto note = [&values, name = flag.name](const auto& value) {
      values[name] = fmt::to_string(value);
    };
    CLI::Option* option = nullptr;
    if (flag.takes == SettingFlag::Takes::word) {
      option = command.add_option_function<std::string>(flag.name, note, flag.help)->type_name("WORD");
    } else if (flag.takes == SettingFlag::Takes::number) {
      option = command.add_option_function<std::uint32_t>(flag.name, note, flag.help)->type_name("N");
      option->transform(baize::plain_decimal);
    } else {
      option = command.add_flag_callback(flag.name, [note] { note(true); }, flag.help);
    }
    option->group("Settings");
    if (match == MatchIs::local && !flag.choices.empty())
      option->check(CLI::IsMember(flag.choices).description(""));
  }
}

void add_new(CLI::App& app, Job& job) {
  CLI::App& command = *app.add_subcommand("new", "Make a match, and print its link");
  auto& options = on<NewOptions>(command, job, run_new);
  command.add_option("SERVER_URL", options.server, "Such as http://localhost:8147")->required();
  add_game(command, options.game);
  command.add_option("--bot", options.bots, "Have the server seat a bot. Bots alone play only while watched")
      ->check(levels)
      ->allow_extra_args(false);
  command
      .add_option("--seat", options.seats,
                  "Reserve the next seat for this name, and print its private link too")
      ->type_name("NAME")
      ->allow_extra_args(false);
  add_number(command, "--forfeit-after", options.forfeit_after,
             "The seconds after which a reserved seat's absent player loses");
  command.add_flag("--rated", options.rated, "Count it for rating, if both players agree");
  add_key(command, options.key);
  command.add_option("--settings", options.settings, "A JSON file of further settings")->type_name("FILE");
  command.add_option("--scene", options.scene, "A scene file to lay out in the sandbox")->type_name("FILE");
  add_settings(command, options.flags, MatchIs::remote);
}

void add_bot(CLI::App& app, Job& job) {
  CLI::App& command = *app.add_subcommand("bot", "Take a seat, wait for an opponent, and play");
  auto& options = on<BotOptions>(command, job, run_bot);
  command.add_option("LINK", options.link, "The link to a match, a seat or an event")->required();
  command.add_option("--player-key", options.player_key, "Play under a name that has been claimed")
      ->type_name("KEY");
  command.add_option("--name", options.name, "The bot's name")->capture_default_str();
  command.add_option("--level", options.level, "How well it plays")->check(levels)->capture_default_str();
  add_number(command, "--seed", options.seed, "Makes its errors of aim repeatable");
  add_number(command, "--shots", options.shots, "Exit once this many shots of its own have stopped")
      ->check(positive);
}

void add_player(CLI::App& app, Job& job) {
  CLI::App& player =
      *app.add_subcommand("player", "Get a player's key, for baize-client")->require_subcommand(1);
  CLI::App& claim = *player.add_subcommand("claim", "Claim a name");
  auto& to_claim = on<PlayerOptions>(claim, job, run_player_claim);
  claim.add_option("SERVER_URL", to_claim.place, "Such as http://localhost:8147")->required();
  claim.add_option("NAME", to_claim.name, "Nobody else can then sit under it")->required();
  CLI::App& sign_in = *player.add_subcommand("sign-in", "Add this computer to a name that is yours");
  sign_in
      .add_option("LINK", on<PlayerOptions>(sign_in, job, run_player_sign_in).place,
                  "A link that adds a device, or a recovery link")
      ->required();
}

void add_admin(CLI::App& app, Job& job) {
  CLI::App& admin = *app.add_subcommand("admin", "Look after a server of your own")->require_subcommand(1);
  const auto add = [&](const char* action, const char* help, std::initializer_list<const char*> arguments) {
    CLI::App* command = admin.add_subcommand(action, help);
    auto& options = on<AdminOptions>(*command, job, run_admin);
    options.action = action;
    const std::array places{&options.place, &options.name, &options.new_name};
    for (std::size_t i = 0; i < arguments.size(); ++i)
      command->add_option(arguments.begin()[i], *places.at(i))->required();
    command->add_option("--admin-key", options.key, "The server's admin key")
        ->type_name("KEY")
        ->envname("BAIZE_ADMIN_KEY");
    command->add_option("--data", options.data, "Or, for a server on localhost, the folder that holds it")
        ->type_name("DIR")
        ->capture_default_str()
        ->envname("BAIZE_DATA");
    return std::pair(command, &options);
  };
  add("matches", "List the open matches, and who is at them", {"SERVER_URL"});
  add("close", "Close a match for good", {"LINK"});
  add("delete", "Close a match, and delete its log", {"LINK"});
  add("mute", "Stop a person chatting at a match", {"LINK", "NAME"});
  add("unmute", "Let them chat again", {"LINK", "NAME"});
  add("remove", "Put a person out of a match; a player loses it", {"LINK", "NAME"});
  add("cancel", "Cancel an event, whose id ends its link", {"SERVER_URL", "ID"});
  add("players", "List those who have claimed a name", {"SERVER_URL"});
  add("rename", "Give a player another name", {"SERVER_URL", "NAME", "NEW_NAME"});
  add("ban", "Shut a player out", {"SERVER_URL", "NAME"});
  add("unban", "Let them in again", {"SERVER_URL", "NAME"});
  const auto [backup, to_back_up] =
      add("backup", "Copy the club's store while the server runs", {"SERVER_URL"});
  backup->add_option("--out", to_back_up->out, "Also fetch the copy into this file")->type_name("FILE");
}

void add_replay(CLI::App& app, Job& job) {
  CLI::App& replay =
      *app.add_subcommand("replay", "Check, print, re-run, cut or compare match logs")->require_subcommand(1);

  CLI::App& verify =
      *replay.add_subcommand("verify", "Run logs again, and compare the results with the recorded ones");
  auto& to_verify = on<VerifyOptions>(verify, job, run_replay_verify);
  verify.add_option("FILE", to_verify.files, "Logs")->required();
  verify.add_flag("--exact", to_verify.exact, "Also fail a later release's log that cannot be reproduced");

  CLI::App& show = *replay.add_subcommand("show", "Print a match shot by shot");
  auto& to_show = on<ShowOptions>(show, job, run_replay_show);
  show.add_option("FILE", to_show.file, "A log or an input log; - is standard input")->required();
  show.add_flag("--json", to_show.json, "Print JSON, with the settings and every command");
  CLI::Option* svg = show.add_option("--svg", to_show.svg, "Also draw a shot in this file")->type_name("OUT");
  add_number(show, "--shot", to_show.shot, "Which shot to draw, from 1; the last")
      ->check(positive)
      ->needs(svg);

  CLI::App& run = *replay.add_subcommand("run", "Play input logs or logs, and check what they expect");
  auto& to_run = on<RunOptions>(run, job, run_replay_run);
  run.add_option("FILE", to_run.files, "Input logs, logs, or folders of .jsonl files; - is standard input")
      ->required();
  run.add_option("--out", to_run.out, "For one file, the log to write; - is standard output")
      ->type_name("LOG");

  CLI::App& exporting = *replay.add_subcommand("export", "Print a log as an input log");
  auto& to_export = on<ExportOptions>(exporting, job, run_replay_export);
  exporting.add_option("FILE", to_export.file, "A log or an input log; - is standard input")->required();
  exporting.add_flag("--expect", to_export.expect, "Hold each shot to the facts of its ruling");

  CLI::App& cut = *replay.add_subcommand("cut", "Print one shot as an input log that runs by itself");
  auto& to_cut = on<ExportOptions>(cut, job, run_replay_cut);
  cut.add_option("FILE", to_cut.file, "A log or an input log; - is standard input")->required();
  add_number(cut, "--shot", to_cut.shot, "Its number, from 1")->check(positive)->required();

  CLI::App& diff = *replay.add_subcommand("diff", "Say where two matches part, and exit with 1 if they do");
  auto& to_diff = on<DiffOptions>(diff, job, run_replay_diff);
  diff.add_option("FIRST", to_diff.first, "A log or an input log; - is standard input")->required();
  diff.add_option("SECOND", to_diff.second, "Likewise")->required();
  diff.add_option("--svg", to_diff.svg, "Also draw the shot that differs, from both")->type_name("OUT");
}

void add_shot(CLI::App& app, Job& job) {
  CLI::App& command = *app.add_subcommand("shot", "Simulate scenes to rest, and print one result a line");
  auto& options = on<ShotOptions>(command, job, run_shot);
  command.add_option("FILE", options.file, "One JSON scene, or one a line; - is standard input")->required();
  command.add_option("--svg", options.svg, "Also draw the scenes in this file")->type_name("OUT");
  add_number(command, "--repeat", options.repeat, "Run each scene this many times, for profiling")
      ->check(positive);
  command.add_flag("--stream", options.stream, "Answer each line as it comes, with a result or an error");
  command.add_flag("--no-contacts", options.no_contacts, "Leave the contacts out");
}

void add_selfplay(CLI::App& app, Job& job) {
  CLI::App& command = *app.add_subcommand("selfplay", "Play bots against bots, with no server");
  auto& options = on<SelfplayOptions>(command, job, run_selfplay);
  add_game(command, options.game);
  add_number(command, "--matches", options.matches, "How many to play")
      ->check(positive)
      ->capture_default_str();
  command.add_option("--levels", options.levels, "One for each seat, as in hard,easy; or one for all")
      ->delimiter(',')
      ->check(levels)
      ->capture_default_str();
  add_number(command, "--seed", options.seed, "The same seed gives the same logs")->capture_default_str();
  command.add_option("--out", options.out, "A folder for one log a match")->type_name("DIR");
  add_number(command, "--threads", options.threads, "How many matches run at once; one a core")
      ->check(CLI::Range(1, 1024));
  command.add_flag("--json", options.json, "Print the summary as JSON");
  add_settings(command, options.flags, MatchIs::local);
}

void add_load(CLI::App& app, Job& job) {
  const CLI::Range up_to_a_day(1, 86'400);
  CLI::App& command =
      *app.add_subcommand("load", "Play many matches on a server of your own, and measure it");
  auto& options = on<LoadOptions>(command, job, run_load);
  command.add_option("SERVER_URL", options.server, "A server with --rate-limits off")->required();
  add_number(command, "--matches", options.matches, "How many run at once, with two clients each")
      ->check(CLI::Range(1, 10'000))
      ->capture_default_str();
  add_number(command, "--seconds", options.seconds, "How long to measure, once all are running")
      ->check(up_to_a_day)
      ->capture_default_str();
  command
      .add_option("--clients", options.clients,
                  "light: each snapshot at once; simulating: in bundles, as Baize's own clients ask")
      ->check(CLI::IsMember({"light", "simulating"}))
      ->capture_default_str();
  command
      .add_option("--workload", options.workload,
                  "breaks: one break after another; league: 8-ball, with a shot about every 20 s")
      ->check(CLI::IsMember({"breaks", "league"}))
      ->capture_default_str();
  add_number(command, "--lifetime", options.lifetime, "Replace each match after about this many seconds")
      ->check(up_to_a_day);
  add_number(command, "--redial", options.redial,
             "For how many seconds a client dials again; with 0, a lost line or a hold is an error")
      ->check(CLI::Range(0, 3600))
      ->capture_default_str();
  add_key(command, options.key);
  command.add_flag("--json", options.json, "Print the report as JSON");
}

void add_health(CLI::App& app, Job& job) {
  CLI::App& command = *app.add_subcommand("health", "Exit with 0 if a server answers its health check");
  auto& server = on<std::string>(command, job, run_health);
  command.add_option("SERVER_URL", server, "Such as http://localhost:8147")->required();
}

}  // namespace

int main(int argc, char** argv) {
  CLI::App app("Makes, plays and checks Baize pool matches.", "baize");
  app.set_version_flag("--version", "baize " BAIZE_VERSION);
  app.require_subcommand(1);
  Job job;
  for (const auto add :
       {add_new, add_bot, add_player, add_admin, add_replay, add_shot, add_selfplay, add_load, add_health})
    add(app, job);
  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? 0 : 2;
  }

  try {
    const baize::Result<> done = job();
    if (done && std::fflush(stdout) == 0) return 0;
    fmt::print(stderr, "baize: {}\n", done ? "cannot write to standard output" : done.error().message);
  } catch (const std::exception& error) {
    fmt::print(stderr, "baize: {}\n", error.what());
  }
  return 1;
}
