/** The judge's picture, cut down to the map, with places that can be tapped and marked. */
import { h, icon } from "../dom";

export class MapView {
  private readonly window = h("div", { class: "map", tabindex: "0", role: "group", "aria-label": "The map" });
  private readonly zoom = h(
    "button",
    { class: "zoom", "aria-label": "Zoom in", "aria-pressed": "false" },
    icon("zoom"),
  );
  readonly element = h("div", { class: "map-frame" }, this.window, this.zoom);

  constructor(tapped: (place: string) => unknown) {
    this.window.addEventListener("click", ({ target }) => {
      const place = (target as Element).closest("[data-place]")?.getAttribute("data-place");
      if (place) tapped(place);
    });
    this.zoom.addEventListener("click", () => {
      this.zoom.ariaPressed = String(this.window.classList.toggle("near"));
      const middle = this.window.querySelector(".chosen") ?? this.window.firstElementChild;
      middle?.scrollIntoView({ block: "nearest", inline: "center" });
    });
  }

  /** The judge escapes all that it writes into a picture, and only its map is taken. */
  draw(svg: string): void {
    const picture = new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;
    const map = picture.querySelector("#map");
    if (!map) return;
    const side = Number(picture.getAttribute("width"));
    map.removeAttribute("transform");
    picture.setAttribute("height", String(side));
    picture.setAttribute("viewBox", `${-side / 2} ${-side / 2} ${side} ${side}`);
    picture.setAttribute("aria-label", "The board. The same facts follow in a table.");
    picture.replaceChildren(map);
    this.window.replaceChildren(picture);
  }

  /** A territory stands for each of its sectors. */
  mark(style: "chosen" | "reached", places: string[]): void {
    for (const shape of this.window.querySelectorAll("#places > *")) {
      const place = shape.getAttribute("data-place") ?? "";
      shape.classList.toggle(style, places.includes(place) || places.includes(place.replace(/\/.*/, "")));
    }
  }
}
