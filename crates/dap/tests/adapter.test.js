// Drives `$OTTAVA dap` with Microsoft's test client.

"use strict";

const assert = require("node:assert/strict");
const { spawn } = require("node:child_process");
const path = require("node:path");
const { test } = require("node:test");
const { DebugClient } = require("@vscode/debugadapter-testsupport");

const thread = { threadId: 1 };
const file = (name) => path.join(__dirname, "programs", `${name}.m`);

class Editor extends DebugClient {
  printed = { stdout: "", stderr: "" };

  constructor(context, options = []) {
    super("", "", "ottava");
    this.defaultTimeout = 60000;
    const adapter = spawn(process.env.OTTAVA, ["--norc", ...options, "dap"]);
    context.after(() => adapter.kill());
    this.connect(adapter.stdout, adapter.stdin);
    this.on("output", ({ body }) => (this.printed[body.category] += body.output));
  }

  /** Resolves to the body of the first `event` after the launch. */
  async begin(name, { breakpoints = [], filters = [], source = name, ...launch }, event = "stopped") {
    await Promise.all([this.waitForEvent("initialized"), this.initializeRequest()]);
    await this.launchRequest({ program: file(name), ...launch });
    this.placed = await this.setBreakpoints(source, breakpoints);
    await this.setExceptionBreakpointsRequest({ filters });
    return this.until(event, this.configurationDoneRequest());
  }

  async setBreakpoints(name, breakpoints) {
    const source = { path: file(name) };
    return (await this.setBreakpointsRequest({ source, breakpoints })).body.breakpoints;
  }

  async until(event, request) {
    return (await Promise.all([this.waitForEvent(event), request]))[0].body;
  }

  async finish() {
    return (await this.until("exited", this.continueRequest(thread))).exitCode;
  }

  async frames() {
    return (await this.stackTraceRequest(thread)).body.stackFrames;
  }

  async places() {
    return (await this.frames()).map(({ name, line }) => `${name}:${line}`);
  }

  async locals(depth = 0) {
    const frameId = (await this.frames())[depth].id;
    return (await this.scopesRequest({ frameId })).body.scopes[0];
  }

  async members({ variablesReference }, page = {}) {
    const { variables } = (await this.variablesRequest({ variablesReference, ...page })).body;
    return Object.fromEntries(variables.map((variable) => [variable.name, variable]));
  }

  async set({ variablesReference }, name, value) {
    return (await this.setVariableRequest({ variablesReference, name, value })).body;
  }

  async value(expression, context = "watch", frameId = undefined) {
    return (await this.evaluateRequest({ expression, context, frameId })).body.result;
  }
}

for (const [program, line] of [["hot", 4], ["hot_script", 3]]) {
  test(`a variable changes its class at a conditional breakpoint in ${program}.m`, async (t) => {
    const editor = new Editor(t, ["--jit-stats"]);
    const breakpoints = [{ line, condition: "k == 2000001" }];
    assert.equal((await editor.begin(program, { breakpoints })).reason, "breakpoint");
    const locals = await editor.locals();
    const { k, total } = await editor.members(locals);
    assert.deepEqual([k.value, total.value], ["2000001", "500000"]);
    assert.equal((await editor.set(locals, "total", "int32 (total) + 1")).type, "1x1 int32");
    assert.equal(await editor.finish(), 0);
    // Integer addition rounds each further quarter away.
    assert.equal(editor.printed.stdout, "int32 500001\n");
    // The loop ran native, and did not leave to test the condition.
    assert.match(editor.printed.stderr, /^jit: entries +[1-9]\d?$/m);
  });
}

test("steps go over, into and out of calls", async (t) => {
  const editor = new Editor(t);
  assert.equal((await editor.begin("steps", { stopOnEntry: true })).reason, "entry");
  const after = async (request) => {
    assert.equal((await editor.until("stopped", request)).reason, "step");
    return editor.places();
  };
  assert.deepEqual(await after(editor.nextRequest(thread)), ["steps:3"]);
  assert.deepEqual(await after(editor.stepInRequest(thread)), ["steps>square:9", "steps:3"]);
  assert.equal(await editor.value("a + 1", "watch", (await editor.frames())[1].id), "3");
  assert.deepEqual(await after(editor.stepOutRequest(thread)), ["steps:4"]);
  assert.deepEqual(await after(editor.nextRequest(thread)), ["steps:5"]);
  await editor.finish();
  assert.equal(editor.printed.stdout, "16\n");
});

test("breakpoints move to a statement, or say what is wrong", async (t) => {
  const editor = new Editor(t);
  const breakpoints = [{ line: 8 }, { line: 99 }, { line: 2, condition: "a ==" }];
  await editor.begin("steps", { breakpoints });
  assert.deepEqual(editor.placed.map(({ verified }) => verified), [true, false, false]);
  assert.equal(editor.placed[0].line, 9);
  assert.match(editor.placed[2].message, /invalid condition/);
  await editor.setBreakpoints("steps", []);
  assert.equal(await editor.finish(), 0);
});

test("variables expand and change, after clear all", async (t) => {
  const editor = new Editor(t);
  await editor.begin("values", { breakpoints: [{ line: 8 }] });
  const { record, long, pattern, ages } = await editor.members(await editor.locals());
  const { name, scores, notes } = await editor.members(record);
  assert.deepEqual([name.value, scores.value], ['"Ada"', "[1 2;3 4]"]);
  const cells = await editor.members(notes);
  assert.equal(cells["{1}"].value, "int8(5)");
  assert.equal((await editor.members(cells["{2}"])).deep.evaluateName, "record.notes{2}.deep");
  assert.equal(long.indexedVariables, 100000);
  const page = await editor.members(long, { filter: "indexed", start: 99998, count: 10 });
  assert.deepEqual(Object.keys(page), ["(99999)", "(100000)"]);
  assert.equal((await editor.members(pattern))["(3,3)"].value, "9");
  await editor.set(scores, "(2,1)", "300");
  await editor.set(ages, '"b"', "21");
  await assert.rejects(editor.set(scores, "(1,1)", "nothing_so_named"), /undefined/);
  await editor.finish();
  assert.equal(editor.printed.stdout, "321\n");
});

test("the console runs statements, and a hover runs nothing", async (t) => {
  const editor = new Editor(t);
  await editor.begin("steps", { breakpoints: [{ line: 5 }] });
  assert.equal(await editor.value("c = square (c)", "repl"), "c = 256");
  assert.equal(await editor.value("c", "hover"), "256");
  await assert.rejects(editor.value("exit", "hover"), /not here/);
  await assert.rejects(editor.value("error ('oops')", "repl"), /oops/);
  const { targets } = (await editor.completionsRequest({ text: "numel (linsp", column: 13 })).body;
  assert.deepEqual(targets.map(({ label }) => label), ["linspace"]);
  await editor.finish();
  assert.equal(editor.printed.stdout, "256\n");
});

test("a method has breakpoints, and its object has properties", async (t) => {
  const editor = new Editor(t);
  const breakpoints = [{ line: 7, condition: "amount == 4" }];
  await editor.begin("counts", { source: "Counter", breakpoints });
  const { self } = await editor.members(await editor.locals());
  assert.equal((await editor.members(self)).count.value, "6");
  await editor.set(self, "count", "100");
  await editor.finish();
  assert.equal(editor.printed.stdout, "109\n");
});

test("an uncaught error stops with its frames intact", async (t) => {
  const editor = new Editor(t);
  assert.equal((await editor.begin("fails", { filters: ["uncaught"] })).reason, "exception");
  const { exceptionId, description } = (await editor.exceptionInfoRequest(thread)).body;
  assert.deepEqual([exceptionId, description], ["demo:negative", "-3 is negative"]);
  assert.deepEqual(await editor.places(), ["fails>check:9", "fails:5"]);
  assert.equal(await editor.value("x"), "-3");
  assert.equal(await editor.finish(), 1);
  assert.match(editor.printed.stderr, /^error: -3 is negative/);
});

test("a caught error stops only on request", async (t) => {
  const editor = new Editor(t);
  assert.equal((await editor.begin("fails", { filters: ["caught"] })).text, "first");
  assert.equal(await editor.finish(), 1);
});

test("an endless loop can be paused and let out", async (t) => {
  const editor = new Editor(t);
  await editor.begin("endless", {}, "output");
  assert.equal((await editor.until("stopped", editor.pauseRequest(thread))).reason, "pause");
  await editor.set(await editor.locals(), "done", "true");
  await editor.finish();
  assert.equal(editor.printed.stdout, "started\nfinished\ntidied\n");
});

test("a breakpoint can be set in a running loop", async (t) => {
  const editor = new Editor(t);
  await editor.begin("endless", {}, "output");
  await editor.until("stopped", editor.setBreakpoints("endless", [{ line: 7 }]));
  assert.deepEqual(await editor.places(), ["endless:7"]);
});

for (const request of ["terminateRequest", "disconnectRequest"]) {
  test(`${request} lets the program clean up`, async (t) => {
    const editor = new Editor(t);
    await editor.begin("endless", {}, "output");
    await editor.until("terminated", editor[request]());
    assert.equal(editor.printed.stdout, "started\ntidied\n");
  });
}

test("arguments, child processes, input and the exit status get through", async (t) => {
  const editor = new Editor(t);
  await editor.begin("talks", { args: ["one two"] }, "output");
  while (!editor.printed.stdout.includes("name?")) await editor.waitForEvent("output");
  assert.equal((await editor.until("exited", editor.value("Ada", "repl"))).exitCode, 3);
  assert.deepEqual(editor.printed, {
    stdout: "one two\nchild\nname?\nhello Ada\n",
    stderr: "aside\n",
  });
});

test("bad requests are refused with a reason", async (t) => {
  const editor = new Editor(t);
  await editor.initializeRequest();
  await assert.rejects(editor.launchRequest({}), /"program"/);
  await assert.rejects(editor.launchRequest({ program: file("absent") }), /cannot open/);
  await assert.rejects(editor.nextRequest(thread), /not stopped/);
  await assert.rejects(editor.customRequest("dance"), /not supported/);
});
