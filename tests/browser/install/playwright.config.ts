import { defineConfig } from "@playwright/test";
import tests from "../playwright.config";

export default defineConfig({ ...tests, testMatch: "*.install.ts", timeout: 3_600_000 });
