// Where the page starts: it finds which page it is, and takes logs that are dropped on it.
import { Refusal, root } from "./api";
import { Catalogue } from "./catalogue";
import { Core } from "./core";
import { openHome } from "./home";
import { openMatch } from "./match";
import { element, part, setText, showProblem } from "./page";
import { Problem } from "./problem";
import { Renderer } from "./renderer";
import { replayFile } from "./replay";
import { unlockSoundOnGestures } from "./speaker";
import { checkBrowser } from "./support";
import { Table } from "./table";

/** It lasts until a table takes the renderer over. */
function hangPoster(core: Core, renderer: Renderer): void {
  renderer.onStale = () => {
    // A player who is on the way to a table should not wait for a picture that nobody will see.
    if (part("loading").hidden) renderer.draw(core, core.poster(...renderer.size));
  };
  new MutationObserver(() => renderer.onStale()).observe(document.body, { attributeFilter: ["data-screen"] });
}

function acceptLogs(renderer: Renderer): void {
  const open = async (file: File | undefined) => {
    if (!file) return;
    const fault = await replayFile(renderer, file);
    setText(part("file-error"), fault);
    if (!fault) return;
    part("file-error").scrollIntoView({ block: "nearest" });
    Table.current?.deliver((core) => core.remark(fault));
  };
  const picker = element("file", HTMLInputElement);
  picker.onchange = () => {
    open(picker.files?.[0]).catch(showProblem);
    picker.value = "";
  };
  window.ondragover = window.ondrop = (event: DragEvent) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    if (event.type === "drop") open(event.dataTransfer.files[0]).catch(showProblem);
  };
}

/** Less the folder at which a proxy serves Baize. */
function typedPath(): string {
  const path = location.pathname.slice(root.pathname.length);
  try {
    return decodeURIComponent(path);
  } catch {
    return path;
  }
}

async function main(): Promise<void> {
  checkBrowser();
  const renderer = new Renderer(element("picture", HTMLCanvasElement));
  const path = typedPath();
  const [core, catalogue] = await Promise.all([Core.load(), Catalogue.load(!path)]);
  hangPoster(core, renderer);
  acceptLogs(renderer);
  unlockSoundOnGestures();
  const code = /^m\/([^/]+)/i.exec(path)?.[1];
  if (code) await openMatch(core, renderer, catalogue, code);
  else if (!path) await openHome(core, catalogue);
  else throw new Problem("There is no such page", `There is nothing at /${path}. Check the link.`);
}

main().catch((error: unknown) => {
  if (!(error instanceof Refusal)) showProblem(error);
  else if (error.word === "unknown_match") showProblem(new Problem("There is no such table", error.message));
  else showProblem(new Problem("Cannot reach this table", error.message, true));
});
