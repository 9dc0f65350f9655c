/** Handing a dispute on: as a link, as Markdown, or as a file for the command line. */
import { button } from "../controls";
import type { Dispute } from "../dispute";
import { fill, h, icon, latestOnly, tell } from "../dom";
import { fragmentOf, LONGEST_LINK } from "../link";

const whenLatest = latestOnly();

async function linkTo(dispute: Dispute): Promise<string> {
  const fragment = await fragmentOf(await dispute.file());
  if (fragment.length > LONGEST_LINK) throw new Error("This case is too large for a link. Save it as a file.");
  return location.href.split("#")[0] + fragment;
}

/** So that the browser's own sharing works, and a page that is loaded again has lost nothing. */
export function keepInAddress(dispute: Dispute | undefined): Promise<void> {
  const bare = location.pathname + location.search;
  const address = dispute ? linkTo(dispute).catch(() => bare) : Promise.resolve(bare);
  return whenLatest(address, (ready) => history.replaceState(null, "", ready));
}

function save(file: string): void {
  const href = URL.createObjectURL(new Blob([file], { type: "application/yaml" }));
  h("a", { href, download: "case.yaml" }).click();
}

export function shareBar(dispute: Dispute): HTMLElement {
  const byHand = h("div", {});
  const copy = async (what: string, text: string): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
      tell(`${what} copied.`);
    } catch {
      const box = h("textarea", { readonly: true, rows: "4", "aria-label": what }, text);
      fill(byHand, [h("p", { class: "hint" }, "This browser will not copy it for you, so here it is."), box]);
      box.select();
    }
  };
  const buttons = [
    button("", [icon("link"), "Copy link"], async () => copy("Link", await linkTo(dispute))),
    button("", [icon("copy"), "Copy text"], async () => copy("Markdown", await dispute.print("--format=markdown"))),
    button("", [icon("save"), "Save case"], async () => save(await dispute.file())),
  ];
  return h("div", {}, h("div", { class: "share" }, buttons), byHand);
}
