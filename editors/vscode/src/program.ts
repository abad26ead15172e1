import * as path from "node:path";
import * as vscode from "vscode";

/** The program that a setting names. A relative path starts from the folder, and a bare name is left to the `PATH`. */
export function program(setting: "path" | "preview.path", folder: vscode.WorkspaceFolder | undefined): string {
  const written = vscode.workspace.getConfiguration("wbp", folder).get(setting, "");
  return folder && /[\\/]/.test(written) ? path.resolve(folder.uri.fsPath, written) : written;
}
