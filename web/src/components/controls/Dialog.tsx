import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { IconButton } from "./Icon";

interface Props {
  title: string;
  class: string;
  onClose(): void;
  children(close: () => void): ComponentChildren;
}

/** A modal dialog, open from the start. The browser closes it, so that the focus goes back to where it was. */
export function Dialog({ title, class: kind, onClose, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const close = () => dialog.current?.close();
  return (
    <dialog ref={dialog} class={kind} aria-label={title} onClose={onClose}>
      <div class="bar">
        <h2>{title}</h2>
        <IconButton icon="close" label="Close" onClick={close} />
      </div>
      {children(close)}
    </dialog>
  );
}
