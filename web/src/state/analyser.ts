/** Keeps the worker in line with a workspace, and holds the result. The result outlasts a cancelled or crashed worker. */

import { batch, computed, signal } from "@preact/signals";
import { type Call, type Client, startClient } from "../engine/client";
import { Superseded } from "../engine/errors";
import type { Loaded, Progress, Queries } from "../engine/protocol";
import { emptyWorkspace, type Input, isSameWorkspace, LONG_PASTE, type Workspace } from "../engine/workspace";
import { SAMPLES } from "../examples";
import { changedOnDisk, finishCopies, latest } from "../logic/file-copies";
import type { Notices } from "./notices";

const NOTHING: Loaded = { analysis: null, ruleProblems: [], savedRules: [], savedWork: [], skipped: [] };

const withCopies = (inputs: Input[]) => inputs.map((input) => ({ ...input, content: latest(input.content) }));

export interface Owner {
  /** Runs in the same batch as each new result, so nothing renders with the old one's ids. */
  onLoaded(loaded: Loaded, before: Loaded): void;
  /** This is to join the investigation, which then gives another workspace. */
  unpack(saved: Loaded["savedWork"]): void;
  /** These inputs are to leave the workspace. */
  giveUp(inputs: Input[]): void;
}

export class Analyser {
  private readonly wanted = signal(emptyWorkspace);
  /** The last result, and what it is of. */
  private readonly shown = signal({ workspace: emptyWorkspace, loaded: NOTHING });

  readonly analysis = computed(() => this.shown.value.loaded.analysis);
  readonly ruleProblems = computed(() => this.shown.value.loaded.ruleProblems);
  readonly savedRules = computed(() => this.shown.value.loaded.savedRules);
  /** The inputs that the result does not cover yet. */
  readonly adding = computed(() => {
    const known = new Set(this.shown.value.workspace.inputs.map(({ id }) => id));
    return this.wanted.value.inputs.filter(({ id }) => !known.has(id));
  });
  /** What Cancel gives up. A short paste takes no time, and may have no other copy. */
  readonly cancellable = computed(() =>
    this.adding.value.filter(({ content }) => typeof content !== "string" || content.length > LONG_PASTE),
  );
  /** The result is of the workspace as it is now. */
  readonly isCurrent = computed(
    () => !this.busy.value && isSameWorkspace(this.wanted.value, this.shown.value.workspace),
  );
  readonly hasInputs = computed(() => this.wanted.value.inputs.length > 0);
  /** Counts finished loads. Null while the worker cannot answer queries about `analysis`. */
  readonly revision = signal<number | null>(null);
  /** False while the engine is downloaded and compiled. Logs that come meanwhile wait for it. */
  readonly hasEngine = signal(false);
  /** A load is under way, or about to be. */
  readonly busy = signal(false);
  readonly progress = signal<Progress | null>(null);

  private client: Client | undefined;
  private isLoading = false;
  private pause: ReturnType<typeof setTimeout> | undefined;
  private loads = 0;

  constructor(
    private readonly notices: Notices,
    private readonly owner: Owner,
  ) {}

  follow(workspace: Workspace, afterMs = 0): void {
    if (isSameWorkspace(workspace, this.wanted.peek())) return;
    this.wanted.value = workspace;
    this.start(afterMs);
  }

  /** Starts a worker, if none runs, on the workspace as it is. */
  start(afterMs = 0): void {
    this.busy.value = true;
    clearTimeout(this.pause);
    this.pause = setTimeout(() => {
      this.pause = undefined;
      void this.load();
    }, afterMs);
  }

  /** A worker cannot be interrupted, so a new one reads the rest again. The answer stays meanwhile. */
  cancel(): void {
    this.stop();
    this.owner.giveUp(this.cancellable.value);
    this.notices.say("info", "Cancelled.");
    this.start();
  }

  readonly ask: Call<Queries> = (method, ...args) =>
    this.client && this.revision.peek() !== null ? this.client.call(method, ...args) : Promise.reject(new Superseded());

  private async load(): Promise<void> {
    if (this.isLoading) return;
    const workspace = this.wanted.value;
    this.isLoading = true;
    this.revision.value = null;
    this.client ??= startClient({
      onStart: () => {
        this.hasEngine.value = true;
      },
      onProgress: (progress) => {
        this.progress.value = progress;
      },
      onCrash: (message) => this.crashed(message),
    });
    const { client } = this;
    const inputs = withCopies(workspace.inputs);
    const contents = inputs.map(({ content }) => content);
    const outcome = await client.call("load", { ...workspace, inputs }).catch((error: Error) => error);
    const isOutdated = await finishCopies(await changedOnDisk(contents));
    if (client !== this.client) return;
    // A file changed under the worker, which may have missed a part of it. A new one reads the copy.
    if (isOutdated) {
      this.stop();
      return this.start();
    }
    this.isLoading = false;
    if (!(outcome instanceof Error) && outcome.savedWork.length > 0) this.owner.unpack(outcome.savedWork);
    if (this.wanted.value !== workspace) return this.pause === undefined ? this.load() : undefined;
    batch(() => {
      this.rest();
      if (outcome instanceof Error) return this.failed(workspace, outcome);
      this.show(workspace, outcome);
      this.revision.value = ++this.loads;
    });
    if (this.loads === 1 && inputs.length === 0) client.call("warmUp", SAMPLES).catch(this.notices.showError);
    if (await finishCopies(contents)) client.call("reopen", withCopies(inputs)).catch(this.notices.showError);
  }

  /** What was being added is to blame, if there is any. Nothing that was there before is given up. */
  private failed(workspace: Workspace, error: Error): void {
    const isUnchanged = isSameWorkspace(workspace, this.shown.value.workspace);
    const added = this.cancellable.value;
    this.notices.showError(error);
    if (added.length > 0) this.owner.giveUp(added);
    else if (!isUnchanged) this.show(workspace, NOTHING);
  }

  private crashed(message: string): void {
    const suspects = this.adding.value.filter(({ content }) => typeof content !== "string");
    this.stop();
    if (this.hasEngine.value) this.owner.giveUp(suspects);
    this.notices.say("error", `The analysis stopped: ${message}. What you pasted is still here.`, {
      label: "Try again",
      run: () => this.start(),
    });
  }

  private stop(): void {
    this.client?.stop();
    this.client = undefined;
    this.isLoading = false;
    this.revision.value = null;
    this.rest();
  }

  private rest(): void {
    this.busy.value = this.pause !== undefined;
    this.progress.value = null;
  }

  private show(workspace: Workspace, loaded: Loaded): void {
    const before = this.shown.value.loaded;
    this.shown.value = { workspace, loaded };
    this.owner.onLoaded(loaded, before);
  }
}
