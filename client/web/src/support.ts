// Turns away a browser that cannot run the game. docs/browser.md derives the oldest that can.
import { part } from "./page";
import { Problem } from "./problem";

/** Safari 15 has WebAssembly, but does not know the word by which the page's security policy allows it. */
function startsWebAssembly(): boolean {
  const emptyModule = new TextEncoder().encode("\0asm\x01\0\0\0");
  try {
    new WebAssembly.Instance(new WebAssembly.Module(emptyModule));
    return true;
  } catch {
    return false;
  }
}

export function checkBrowser(): void {
  const headline = "This browser cannot run the game";
  if (typeof WebAssembly === "undefined") {
    throw new Problem(
      headline,
      "It has no WebAssembly. Turn off its lockdown or strict security mode for this site, or use another browser.",
    );
  }
  // Of all that the page uses, Chrome and Firefox learnt :has() last.
  if (!CSS.supports("selector(:has(a))") || !startsWebAssembly()) {
    throw new Problem(headline, part("outdated").textContent);
  }
}
