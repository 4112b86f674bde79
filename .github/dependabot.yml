version: 2
updates:
  - package-ecosystem: npm
    directory: /
    schedule:
      interval: monthly
    groups:
      packages:
        patterns: ["*"]
    # docs/contributing.md says why each of these stays on its major version.
    ignore:
      - { dependency-name: typescript, update-types: ["version-update:semver-major"] }
      - { dependency-name: undici, update-types: ["version-update:semver-major"] }
      - { dependency-name: vitest, update-types: ["version-update:semver-major"] }
      - { dependency-name: "@types/node", update-types: ["version-update:semver-major"] }
  - package-ecosystem: github-actions
    directory: /
    schedule:
      interval: monthly
