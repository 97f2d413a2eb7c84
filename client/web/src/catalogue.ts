// The games that the server has, and what they say about a match's summary.
import { listGames, Refusal, type Game, type Summary } from "./api";

export class Catalogue {
  private constructor(
    readonly games: Game[],
    /** Why there are no games, if there are none. */
    readonly fault: string,
  ) {}

  /** A refusal leaves it empty, since a match can be joined without it. */
  static async load(withSettings: boolean): Promise<Catalogue> {
    try {
      const games = await listGames(withSettings);
      return new Catalogue(games, games.length > 0 ? "" : "The server lists no games. Tell its host.");
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return new Catalogue([], error.message);
    }
  }

  titleOf(match: Summary): string {
    return this.gameOf(match)?.title ?? match.game;
  }

  isSimultaneous(match: Summary): boolean {
    return this.gameOf(match)?.simultaneous ?? false;
  }

  /** Who is there. Where all play at once, bots only keep seats warm, so they are left out. */
  namesAt(match: Summary): string[] {
    const counted = match.players.filter(({ bot, connected }) => !this.isSimultaneous(match) || (connected && !bot));
    return counted.map(({ name }) => name);
  }

  lineUp(match: Summary): string {
    return this.namesAt(match).join(this.isSimultaneous(match) ? ", " : " v ");
  }

  private gameOf(match: Summary): Game | undefined {
    return this.games.find(({ name }) => name === match.game);
  }
}
