/** The single file carries its notices; the site has them beside the page. */
const carried = document.getElementById("notices")?.textContent;
const href = carried ? URL.createObjectURL(new Blob([carried], { type: "text/plain;charset=utf-8" })) : "NOTICES.txt";

export function LicenceLink() {
  return (
    <a class="muted" href={href} target="_blank" rel="noreferrer">
      Licences
    </a>
  );
}
