// Keeps the page's figures the same as the session's.

import { makeZoomable } from "./zoom.js";

const status = document.querySelector("#status");
const main = document.querySelector("main");
const panels = new Map();
const events = new EventSource("events");

events.addEventListener("open-figures", ({ data }) => {
  const open = JSON.parse(data);
  for (const [number, panel] of panels) {
    if (!open.includes(number)) {
      panel.element.remove();
      panels.delete(number);
    }
  }
  status.textContent = open.length
    ? "Scroll to zoom, drag to pan, and double-click to see it all again."
    : "No figure is open.";
});

events.addEventListener("figure", ({ data }) => {
  const [number, encoded] = data.split(" ");
  const bytes = Uint8Array.from(atob(encoded), (character) => character.charCodeAt(0));
  const parsed = new DOMParser().parseFromString(new TextDecoder().decode(bytes), "image/svg+xml");
  const panel = panels.get(Number(number)) ?? addPanel(Number(number));
  const svg = parsed.documentElement;
  panel.element.lastChild.replaceWith(svg);
  makeZoomable(svg, panel.views, panel.readout);
});

events.addEventListener("error", () => {
  status.textContent = "The session has ended. These are its last figures.";
  events.close();
});

function addPanel(number) {
  const element = document.createElement("figure");
  const caption = document.createElement("figcaption");
  const readout = document.createElement("output");
  caption.append(`Figure ${number}`, readout);
  element.append(caption, "");
  element.style.order = number;
  main.append(element);
  const panel = { element, readout, views: new Map() };
  panels.set(number, panel);
  return panel;
}
