import type { ComponentChildren } from "preact";

interface Props<T> {
  heading: string;
  level?: "h2" | "h3";
  /** The list's class. Only the steps of a fix are in order. */
  kind: "fix" | "bullets" | "saved-lines";
  items: T[];
  children(item: T): ComponentChildren;
}

/** A list under its heading, or nothing when it is empty. */
export function ListSection<T>({ heading, level: Heading = "h2", kind, items, children }: Props<T>) {
  if (items.length === 0) return null;
  const List = kind === "fix" ? "ol" : "ul";
  return (
    <section>
      <Heading class="label">{heading}</Heading>
      <List class={kind}>
        {items.map((item, at) => (
          <li key={at}>{children(item)}</li>
        ))}
      </List>
    </section>
  );
}
