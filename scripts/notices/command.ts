/** Prints the notices of the native command. */

import { cratesInCommand } from "./crates.ts";
import { noticesOf } from "./text.ts";

process.stdout.write(noticesOf(cratesInCommand()));
