export { choquet, choquetParts } from "./choquet.js";
export { choquetColumns } from "./choquet-columns.js";
export { owa, owaColumns, weightedOwa, weightedOwaColumns } from "./owa.js";
export { sipos, siposColumns } from "./sipos.js";
export { sugeno, sugenoColumns } from "./sugeno.js";
