import typeset from "katex/contrib/auto-render";
import * as checker from "./checker.js";
import { editor } from "./editor.js";

const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const STATES = { waiting: "Waiting…", loading: "Loading Python…", running: "Checking…" };

// Kept by the exercise's name, which no new version of the site changes.
const keyOf = (name) => `linear-classification:${name}`;
function stored(name) {
  try {
    return JSON.parse(localStorage.getItem(keyOf(name))) ?? {};
  } catch {
    return {};
  }
}

class Exercise {
  constructor(element) {
    this.name = element.dataset.name;
    this.points = Number(element.dataset.points);
    this.part = (selector) => element.querySelector(selector);
    const stub = this.part(".stub").textContent;
    const { code = stub, passed = false } = stored(this.name);
    this.passed = passed;
    this.editor = editor({
      code,
      label: `Your answer to ${this.name}`,
      onEdit: () => this.save(false),
      onCheck: () => this.part(".check")?.click(),
      onFocus: checker.start,
    });
    this.part(".stub").replaceWith(this.editor.element);
    this.part(".check")?.addEventListener("click", () => this.check());
    this.part(".reset").onclick = () => {
      if (confirm(`Discard your answer to ${this.name}?`)) this.editor.code = stub;
    };
    this.part(".next-hint").onclick = () => {
      const hidden = all(".hints > [hidden]", element);
      if (hidden.length) hidden[0].hidden = false;
      this.part(".next-hint").ariaDisabled = hidden.length <= 1;
    };
    addEventListener("storage", ({ key }) => key === keyOf(this.name) && this.follow());
  }

  save(passed) {
    if (this.isFollowing) return;
    this.passed = passed;
    try {
      localStorage.setItem(keyOf(this.name), JSON.stringify({ code: this.editor.code, passed }));
    } catch {
      this.part(".unsaved").hidden = false;
    }
    showPoints();
  }

  // Take over what another tab has saved, which the next key here would overwrite.
  follow() {
    const { code = this.editor.code, passed = false } = stored(this.name);
    this.isFollowing = true;
    this.passed = passed;
    this.editor.code = code;
    this.isFollowing = false;
    showPoints();
  }

  async check() {
    const { code } = this.editor;
    const earlier = exercises.slice(0, exercises.indexOf(this)).map((other) => other.editor.code);
    const setup = document.querySelector(".lesson").dataset.setup;
    const feedback = this.part(".feedback");
    const onState = (state) => (feedback.textContent = STATES[state]);
    onState("waiting");
    try {
      const reply = await checker.check({ name: this.name, setup, earlier, code }, onState);
      feedback.innerHTML = reply.html; // The checker has escaped it.
      typeset(feedback, { delimiters: [{ left: "$", right: "$" }] });
      if (code === this.editor.code) this.save(reply.passed);
      unfold();
    } catch (error) {
      feedback.textContent = error.message;
    }
  }
}

function showPoints() {
  const sum = (some) => some.reduce((total, exercise) => total + exercise.points, 0);
  const earned = sum(exercises.filter((exercise) => exercise.passed));
  for (const total of all(".total")) total.textContent = `${earned} of ${sum(exercises)} points`;
  for (const { part, passed } of exercises) part(".passed").hidden = !passed;
}

function unfold() {
  const passed = new Set(exercises.filter((exercise) => exercise.passed).map(({ name }) => name));
  for (const fold of all("details[data-needs]")) {
    if (!fold.dataset.needs.split(" ").every((name) => passed.has(name))) continue;
    fold.open = true;
    delete fold.dataset.needs; // It may be closed again.
  }
}

// The link leads to the blank notebook. Hand it over with the answers filled in.
async function download(event) {
  event.preventDefault();
  const link = event.currentTarget;
  try {
    const notebook = await (await fetch(link.href, { cache: "no-cache" })).json();
    for (const { name, editor } of exercises) {
      notebook.cells.find((cell) => cell.id === `answer-${name}`).source = editor.code;
    }
    const file = new Blob([JSON.stringify(notebook, null, 1)], { type: "application/x-ipynb+json" });
    Object.assign(link.cloneNode(), { href: URL.createObjectURL(file) }).click();
  } catch (error) {
    alert(`The notebook could not be fetched. Your answers are still here. (${error.message})`);
  }
}

for (const formula of all(".math")) typeset(formula);
const exercises = all(".exercise").map((element) => new Exercise(element));
for (const link of all("a.notebook")) link.onclick = download;
showPoints();
unfold();
