/** A host's text area: the logs are read from it, and the report is written below them. */

const TYPING_PAUSE_MS = 300;

export class AttachedField {
  private report = "";

  constructor(readonly field: HTMLTextAreaElement) {}

  /** Without the report, whose evidence would count twice. */
  get text(): string {
    return this.field.value.replace(this.report, "").trimEnd();
  }

  /** Calls back now, and whenever the text has changed. */
  watch(onChange: (text: string) => void, signal: AbortSignal): void {
    let last = "";
    let typing: ReturnType<typeof setTimeout> | undefined;
    const check = () => {
      if (signal.aborted || this.text === last) return;
      last = this.text;
      onChange(last);
    };
    const checkSoon = () => {
      clearTimeout(typing);
      typing = setTimeout(check, TYPING_PAUSE_MS);
    };
    this.field.addEventListener("input", checkSoon, { signal });
    check();
  }

  /** Replaces the last report that it wrote, and keeps all that the user typed. */
  write(report: string): void {
    const value = [this.text, report.trim()].filter(Boolean).join("\n\n");
    this.report = report.trim();
    // React shadows `value` on the element, and ignores an input event after a change made through that.
    Reflect.set(HTMLTextAreaElement.prototype, "value", value, this.field);
    for (const type of ["input", "change"]) this.field.dispatchEvent(new Event(type, { bubbles: true }));
  }
}
