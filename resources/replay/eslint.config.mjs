// The files are joined into one script, so names that one lacks, or does not use, are left to the type checker.
const errors = [
    "array-callback-return", "consistent-return", "curly", "eqeqeq", "no-cond-assign", "no-constant-condition",
    "no-dupe-keys", "no-empty", "no-eval", "no-fallthrough", "no-implied-eval", "no-redeclare", "no-self-assign",
    "no-shadow", "no-unreachable", "no-unsafe-optional-chaining", "no-unused-expressions", "no-useless-assignment",
    "no-var", "prefer-const",
];

export default [{
    files: ["*.js"],
    languageOptions: { sourceType: "script" },
    rules: {
        ...Object.fromEntries(errors.map((name) => [name, "error"])),
        "no-unused-vars": ["error", { vars: "local" }],
        "no-restricted-properties": ["error", ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map(
            (property) => ({ property, message: "Users' text stays text." }))],
    },
}];
