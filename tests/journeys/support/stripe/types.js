// Holds values against the types in Stripe's own library, read by TypeScript's compiler.

import ts from "typescript";

const FILES = {
  Session: "Checkout/Sessions",
  SessionCreateParams: "Checkout/Sessions",
  SessionExpireParams: "Checkout/Sessions",
  SessionListParams: "Checkout/Sessions",
  SessionRetrieveParams: "Checkout/Sessions",
  Refund: "Refunds",
  RefundCreateParams: "Refunds",
  RefundListParams: "Refunds",
  Charge: "Charges",
  Dispute: "Disputes",
};
const pathOf = (name) => `node_modules/stripe/cjs/resources/${FILES[name]}.d.ts`;
const program = ts.createProgram(Object.keys(FILES).map(pathOf), { strict: true, types: [], lib: ["lib.es5.d.ts"] });
const checker = program.getTypeChecker();

function typeNamed(name) {
  const find = (node) => (ts.isInterfaceDeclaration(node) && node.name.text === name ? node : node.forEachChild(find));
  return checker.getTypeAtLocation(find(program.getSourceFile(pathOf(name))));
}

/** A list of words allows only those that it names, though the library lets any other through. */
function isPlain(value, type) {
  if (type.flags & ts.TypeFlags.String) return typeof value === "string";
  if (type.flags & ts.TypeFlags.Number) return /^\d+$/.test(value);
  return String(value) === (type.isLiteral() ? String(type.value) : checker.typeToString(type));
}

function faultsIn(value, type, place, isWhole) {
  const options = type.isUnion() ? type.types : [type];
  if (value === null || typeof value !== "object")
    return options.some((option) => isPlain(value, option)) ? [] : [`${place} cannot be ${value}`];
  const isList = Array.isArray(value);
  const own = options.find((option) => option.flags & ts.TypeFlags.Object && checker.isArrayType(option) === isList);
  if (!own) return [`${place} has the wrong shape`];
  const isMissing = (field) => isWhole && !isList && !(field.flags & ts.SymbolFlags.Optional) && !(field.name in value);
  const missing = own.getProperties().filter(isMissing);
  const wrong = Object.entries(value).flatMap(([name, inner]) => {
    const field = !isList && own.getProperty(name);
    const allowed = field ? checker.getTypeOfSymbol(field) : (own.getStringIndexType() ?? own.getNumberIndexType());
    return allowed ? faultsIn(inner, allowed, `${place}.${name}`, isWhole) : [`${place}.${name} is unknown`];
  });
  return [...missing.map((field) => `${place}.${field.name} is missing`), ...wrong];
}

/** What is wrong with a call's parameters, or with the fields that an object has. */
export const faults = (name, value) => faultsIn(value, typeNamed(name), name, name.endsWith("Params"));

/** A form with names such as `line_items[0][quantity]`, as nested objects and lists. */
export function unflatten(form) {
  const whole = {};
  for (const [name, value] of new URLSearchParams(form)) {
    const keys = name.replaceAll("]", "").split("[");
    const make = (index) => (index + 1 === keys.length ? value : /^\d+$/.test(keys[index + 1]) ? [] : {});
    keys.reduce((parent, key, index) => (parent[key] ??= make(index)), whole);
  }
  return whole;
}
