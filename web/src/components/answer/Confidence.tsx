import type { Diagnosis } from "../../engine/report";

export function Confidence({ diagnosis }: { diagnosis: Diagnosis }) {
  return (
    <span class={`confidence confidence-${diagnosis.confidence}`}>
      <span class="meter" aria-hidden="true">
        <i />
        <i />
        <i />
      </span>
      {diagnosis.rule === null ? "a guess" : `${diagnosis.confidence} confidence`}
    </span>
  );
}
