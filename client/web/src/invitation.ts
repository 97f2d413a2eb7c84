// The dialog that hands out the link to a match or to a seat, as text and as a QR code.
import qrcode from "qrcode-generator";

import { element, part, setText } from "./page";

const dialog = () => element("invitation", HTMLDialogElement);

/** Plain http:// has no navigator.clipboard, so the older command comes first. Returns whether it worked. */
export async function copy(text: string): Promise<boolean> {
  let copied = false as boolean;
  const supply = (event: ClipboardEvent) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
    copied = true;
  };
  document.addEventListener("copy", supply);
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- Nothing else copies outside a secure context.
  document.execCommand("copy");
  document.removeEventListener("copy", supply);
  if (copied) return true;
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

/** `picture` holds one path. */
export function drawCode(link: string, picture: SVGSVGElement): void {
  const quietZone = 4;
  const code = qrcode(0, "M");
  code.addData(link);
  code.make();
  const side = code.getModuleCount();
  let path = "";
  for (let y = 0; y < side; y++) {
    for (let x = 0; x < side; x++) {
      if (code.isDark(y, x)) path += `M${String(x + quietZone)} ${String(y + quietZone)}h1v1h-1z`;
    }
  }
  picture.setAttribute("viewBox", [0, 0, side + 2 * quietZone, side + 2 * quietZone].join(" "));
  picture.firstElementChild?.setAttribute("d", path);
}

/** A link with a `warning` is a private one. */
export function showLink(link: string, heading: string, warning = "", note = ""): void {
  const isPrivate = warning !== "";
  setText(part("invitation-heading"), heading);
  setText(part("private"), warning);
  part("private").hidden = !isPrivate;
  const url = new URL(link);
  const field = element("link", HTMLInputElement);
  field.value = link;
  drawCode(url.href, element("qr", SVGSVGElement));
  setText(part("copied"), note);
  part("loopback").hidden = !/^(localhost|127\.[\d.]+|\[::1\])$/.test(url.hostname);
  part("copy").onclick = async () => {
    field.select();
    setText(part("copied"), (await copy(link)) ? "Copied." : "This browser would not copy it. Copy it from the box.");
  };
  part("share").hidden = isPrivate || !("share" in navigator);
  part("share").onclick = () => navigator.share({ title: "A game of pool", url: link }).catch(() => undefined);
  part("close-invitation").onclick = () => dialog().close();
  // A press on the backdrop comes to the dialog itself. The second half of a double click is not one.
  dialog().onclick = ({ target, detail, offsetX, offsetY }) => {
    const outside = offsetX < 0 || offsetY < 0 || offsetX > dialog().offsetWidth || offsetY > dialog().offsetHeight;
    if (target === dialog() && outside && detail < 2) dialog().close();
  };
  if (!dialog().open) dialog().showModal();
}

export function showInvitation(link: string, note = ""): void {
  showLink(link, "Send this link", "", note);
}

export function showSeatLink(link: string): void {
  showLink(link, "Continue on another device", "Whoever opens it takes your seat, so keep it to yourself.");
}

/** It leaves the link to a seat open. */
export function closeInvitation(): void {
  if (part("private").hidden) dialog().close();
}
