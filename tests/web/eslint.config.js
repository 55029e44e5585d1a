import js from "@eslint/js";
import globals from "globals";

export default [
    js.configs.recommended,
    { rules: { eqeqeq: "error", "prefer-const": "error", "no-var": "error", "no-eval": "error" } },
    {
        files: ["resources/web/*.js"],
        ignores: ["resources/web/rules.js"],
        languageOptions: { globals: globals.browser },
        rules: {
            "no-restricted-properties": [
                "error",
                ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
                    property,
                    message: "Users' text must stay text.",
                })),
            ],
            "no-restricted-globals": ["error", "fetch", "XMLHttpRequest", "WebSocket"],
        },
    },
    {
        files: ["tests/web/*.js", "app/library/npm/*.js"],
        languageOptions: { globals: { ...globals.node, ...globals.browser } },
    },
];
