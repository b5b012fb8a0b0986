import js from "@eslint/js";
import typescript from "typescript-eslint";

export default [
    { ignores: ["sdk/", ".tools/", "**/venv/"] },
    js.configs.recommended,
    ...typescript.configs.recommended,
];
