// Zoom and pan for plane axes. The session may be busy or gone, so it is all done on the drawing:
// positions move while widths, markers and text keep their size, and the ticks are made afresh.

// Positions are written to a hundredth of a pixel.
const MOST_ZOOM = 100;
const WHOLE = { zoom: 1, shift: [0, 0] };

// `views` outlives the drawing, so that a zoom holds from frame to frame while the limits do.
export function makeZoomable(svg, views, readout) {
  const all = [...svg.querySelectorAll("g.plane")].map((group) => new Axes(group, views));
  const place = (event) => {
    const point = new DOMPoint(event.clientX, event.clientY);
    const { x, y } = point.matrixTransform(svg.getScreenCTM().inverse());
    return [x, y];
  };
  const under = (event) => all.filter((axes) => axes.contains(place(event)));

  svg.addEventListener("wheel", (event) => {
    const pixels = event.deltaY * (event.deltaMode ? 30 : 1);
    for (const axes of under(event)) {
      event.preventDefault();
      axes.zoomAt(place(event), Math.exp(-pixels / 400));
    }
  });
  svg.addEventListener("dblclick", (event) => under(event).forEach((axes) => axes.look(WHOLE)));

  let last;
  svg.addEventListener("pointermove", (event) => {
    const now = place(event);
    if (event.buttons === 1 && last) {
      under(event).forEach((axes) => axes.pan(now.map((value, k) => value - last[k])));
    }
    last = now;
    readout.textContent = under(event)[0]?.describe(now) ?? "";
  });
}

class Axes {
  constructor(group, views) {
    this.group = group;
    this.views = views;
    this.box = group.dataset.box.split(" ").map(Number);
    this.rulers = [...group.querySelectorAll("g.ruler")].map((ruler) => ({ ...ruler.dataset }));
    this.key = JSON.stringify([this.box, this.rulers]);
    this.view = WHOLE;
    if (views.has(this.key)) this.look(views.get(this.key));
  }

  contains([x, y]) {
    return x >= this.box[0] && y >= this.box[1] && x <= this.box[2] && y <= this.box[3];
  }

  zoomAt(centre, factor) {
    const zoom = Math.min(Math.max(this.view.zoom * factor, 0.2), MOST_ZOOM);
    const ratio = zoom / this.view.zoom;
    this.look({ zoom, shift: centre.map((at, k) => at - (at - this.view.shift[k]) * ratio) });
  }

  pan(by) {
    this.look({ zoom: this.view.zoom, shift: this.view.shift.map((at, k) => at + by[k]) });
  }

  describe(point) {
    return this.rulers
      .map((ruler, k) => Number(this.valueAt(ruler, k, point[k]).toPrecision(5)))
      .join(", ");
  }

  look(view) {
    this.original ??= this.group.cloneNode(true);
    this.view = view;
    this.views.set(this.key, view);
    this.group.replaceChildren(...this.original.cloneNode(true).childNodes);
    if (view === WHOLE) return;
    const clip = this.group.querySelector(".data").getAttribute("clip-path");
    for (const layer of this.group.querySelectorAll(".data")) {
      layer.setAttribute("clip-path", clip);
      for (const shape of layer.children) this.move(shape);
    }
    const grids = [...this.group.querySelectorAll(".grid path")];
    grids.forEach((grid) => grid.remove());
    this.group.querySelectorAll("g.ruler").forEach((ruler, k) => this.redraw(ruler, k, grids[0]));
  }

  move(shape) {
    const { zoom, shift } = this.view;
    const moved = (x, y) => [x * zoom + shift[0], y * zoom + shift[1]];
    const rewrite = (name, pattern) => {
      const replace = (_, before, x, y) => before + moved(x, y).join(" ");
      shape.setAttribute(name, shape.getAttribute(name).replace(pattern, replace));
    };
    if (shape.tagName === "path") {
      rewrite("d", /([ML])([-\d.]+) ([-\d.]+)/g);
    } else if (shape.tagName === "polygon") {
      rewrite("points", /()([-\d.]+),([-\d.]+)/g);
    } else if (shape.tagName === "g") {
      rewrite("transform", /(translate\()([-\d.]+) ([-\d.]+)/);
    } else if (shape.tagName === "circle") {
      const [x, y] = moved(shape.getAttribute("cx"), shape.getAttribute("cy"));
      shape.setAttribute("cx", x);
      shape.setAttribute("cy", y);
    } else {
      const own = shape.getAttribute("transform");
      shape.setAttribute("transform", `translate(${shift.join(" ")}) scale(${zoom}) ${own}`);
    }
  }

  // A ruler gives the values at the left and right, or top and bottom, of the unzoomed box.
  valueAt(ruler, k, pixel) {
    const unzoomed = (pixel - this.view.shift[k]) / this.view.zoom;
    const part = (unzoomed - this.box[k]) / (this.box[k + 2] - this.box[k]);
    const [from, to] = ruler.ends.split(" ").map(Number);
    return ruler.scale === "log" ? from * (to / from) ** part : from + (to - from) * part;
  }

  redraw(element, k, grid) {
    const ruler = this.rulers[k];
    const [from, to] = [0, 2].map((side) => this.valueAt(ruler, k, this.box[k + side]));
    const level = ruler.scale === "log" ? (value) => Math.log(Math.abs(value)) : (value) => value;
    const pixel = (value) =>
      this.box[k] +
      ((level(value) - level(from)) / (level(to) - level(from))) * (this.box[k + 2] - this.box[k]);
    const values = ticks(Math.min(from, to), Math.max(from, to), ruler.scale === "log");
    const point = (along, across) => (k === 0 ? `${along} ${across}` : `${across} ${along}`);
    const strokes = (start, end) =>
      values.map((value) => `M${point(pixel(value), start)}L${point(pixel(value), end)}`).join("");

    const [near, far] = [this.box[1 - k], this.box[3 - k]];
    const edge = (across) => `M${point(this.box[k], across)}L${point(this.box[k + 2], across)}`;
    const marks = element.querySelector("path");
    const label = element.querySelector("g");
    marks?.setAttribute("d", edge(near) + edge(far) + strokes(near, near + 5) + strokes(far, far - 5));
    element.replaceChildren(marks ?? "");
    for (const value of label ? values : []) {
      const copy = element.appendChild(label.cloneNode(true));
      const { e, f } = label.transform.baseVal.consolidate().matrix;
      copy.setAttribute("transform", `translate(${point(pixel(value), k === 0 ? f : e)})`);
      const text = copy.querySelector("text");
      text.textContent = format(value);
      copy.replaceChildren(text);
    }
    if (grid && ruler.grid === "on") {
      const lines = this.group.querySelector(".grid").appendChild(grid.cloneNode());
      lines.setAttribute("d", strokes(near, far));
    }
  }
}

function ticks(low, high, logarithmic) {
  const multiples = (from, to, step) => {
    const first = Math.ceil(from / step);
    return Array.from({ length: Math.floor(to / step) - first + 1 }, (_, k) => (first + k) * step);
  };
  if (logarithmic && low > 0 && high / low > 50) {
    const [from, to] = [low, high].map(Math.log10);
    return multiples(from, to, Math.ceil((to - from) / 8)).map((power) => 10 ** power);
  }
  const decade = 10 ** Math.floor(Math.log10((high - low) / 7));
  const step = [1, 2, 5, 10].map((m) => m * decade).find((size) => (high - low) / size <= 7);
  return multiples(low, high, step);
}

function format(value) {
  const rounded = Number(value.toPrecision(12));
  const size = Math.abs(rounded);
  return size >= 1e6 || (size > 0 && size < 1e-3) ? rounded.toExponential() : String(rounded);
}
