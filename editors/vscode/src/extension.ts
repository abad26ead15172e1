import * as vscode from "vscode";
import { LanguageClient } from "vscode-languageclient/node";

import { middleware } from "./completion";
import { openPreview } from "./preview";
import { program } from "./program";

let client: LanguageClient | undefined;
let restarts = Promise.resolve();

export async function activate(context: vscode.ExtensionContext): Promise<void> {
  const output = vscode.window.createOutputChannel("wbp", { log: true });
  // One at a time, so that two quick changes of the setting cannot leave two servers.
  const restart = () => (restarts = restarts.then(() => start(output)));
  context.subscriptions.push(
    output,
    vscode.commands.registerCommand("wbp.openPreview", openPreview),
    vscode.commands.registerCommand("wbp.restart", restart),
    vscode.workspace.onDidChangeConfiguration((change) => change.affectsConfiguration("wbp.path") && restart()),
  );
  await restart();
}

export async function deactivate(): Promise<void> {
  const stopping = client;
  client = undefined;
  if (stopping?.isRunning()) {
    await stopping.dispose().catch(() => undefined);
  }
}

async function start(output: vscode.LogOutputChannel): Promise<void> {
  await deactivate();
  const command = program("path", vscode.workspace.workspaceFolders?.[0]);
  // Files are chosen by name, so that their languages stay with the extensions for TOML, Rust and C++.
  const patterns = ["**/*.{wbp,theme}.toml", "**/wbp.toml", "**/*.{rs,h,hpp}"];
  const documentSelector = patterns.map((pattern) => ({ scheme: "file", pattern }));
  const options = { documentSelector, outputChannel: output, middleware };
  client = new LanguageClient("wbp", "wbp", { command, args: ["lsp"] }, options);
  try {
    await client.start();
  } catch (cause) {
    void offerSettings(`Cannot run \`${command} lsp\` (${String(cause)}). Install wbp, or say where it is.`);
  }
}

async function offerSettings(message: string): Promise<void> {
  if (await vscode.window.showErrorMessage(message, "Open Settings")) {
    await vscode.commands.executeCommand("workbench.action.openSettings", "wbp.path");
  }
}
