// Documentation Part 1. Its data dictionary is read from the schemas, so the two cannot differ.

import { readFile } from "node:fs/promises";
import { print } from "./print.js";

function fillDictionary(table, xsd) {
  const schema = new DOMParser().parseFromString(xsd, "application/xml");
  const meaning = (node) => node?.querySelector("documentation").textContent;
  const BUILT_IN = {
    "xs:string": "Text",
    "xs:boolean": "true, false",
    "xs:date": "Date, such as 2027-01-15",
    "xs:language": "Language tag",
  };
  const type = (name) => BUILT_IN[name] ?? meaning(schema.querySelector(`simpleType[name="${name}"]`)) ?? "";
  const owner = (node) => node.parentElement.closest("element");
  const within = (element, tag) => [...element.querySelectorAll(tag)].filter((node) => owner(node) === element);

  function addRow(depth, name, ...cells) {
    const row = table.tBodies[0].insertRow();
    const first = row.insertCell();
    first.style.paddingLeft = `${2 + 3 * depth}mm`;
    first.append(Object.assign(document.createElement("code"), { textContent: name }));
    for (const text of cells) row.insertCell().textContent = text;
    return row;
  }

  function addElement(element, depth) {
    const [least, most] = ["minOccurs", "maxOccurs"].map((name) => element.getAttribute(name) ?? "1");
    const occurs = most !== "1" ? `${least} to ${most}` : least === "1" ? "Required" : "Optional";
    const text = type(element.getAttribute("type") ?? within(element, "extension")[0]?.getAttribute("base"));
    addRow(depth, `<${element.getAttribute("name")}>`, text, occurs, meaning(element)).className = "element";
    for (const attribute of within(element, "attribute")) {
      const [name, kind, use, usual] = ["name", "type", "use", "default"].map((key) => attribute.getAttribute(key));
      addRow(
        depth + 1,
        `@${name}`,
        type(kind),
        use ? "Required" : usual ? `Default ${usual}` : "Optional",
        meaning(attribute),
      );
    }
    for (const child of within(element, "element")) addElement(child, depth + 1);
  }

  table.innerHTML = "<thead><tr><th>Name<th width=26%>Type<th width=14%>Occurs<th>Meaning</thead><tbody></tbody>";
  addElement(schema.querySelector("element"), 0);
}

await print("part-1", async (page) => {
  for (const table of await page.locator("[data-schema]").all()) {
    await table.evaluate(fillDictionary, await readFile(await table.getAttribute("data-schema"), "utf8"));
  }
});
