// The room's camera, which is off until asked for and is released on leaving.

import { getElement } from "./client/dom.js";
import { Tile } from "./expression/tile.js";

let tile = null;

document.addEventListener("hotseat:enter", () => {
  tile ??= new Tile(getElement("camera"), { interview: () => hotseat.interviewId });
});
document.addEventListener("hotseat:leave", () => tile?.stop());
