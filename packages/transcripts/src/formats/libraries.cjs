// CommonJS, since only `require` can load a library on first use without a promise. Loading these three at the start
// would slow every run, and most runs read no table and no Word file.

/** @type {() => typeof import("papaparse")} */
exports.csvLibrary = () => require("papaparse");

/** @type {() => typeof import("saxes")} */
exports.xmlLibrary = () => require("saxes");

/** @type {() => typeof import("fflate/browser")} */
exports.zipLibrary = () => require("fflate/browser");
