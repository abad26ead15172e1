import * as path from "node:path";
import * as vscode from "vscode";

import { program } from "./program";

/** Shows a blueprint in `wbp-preview`: the one that was clicked, or else the one being edited. */
export async function openPreview(clicked?: vscode.Uri): Promise<void> {
  const file = clicked ?? vscode.window.activeTextEditor?.document.uri;
  if (file?.scheme !== "file" || !/\.(wbp\.toml|uasset)$/i.test(file.fsPath)) {
    void vscode.window.showErrorMessage("The preview shows a `.wbp.toml` or `.uasset` file. Open one first.");
    return;
  }
  // The preview reads the disk, and follows it from then on.
  await vscode.workspace.textDocuments.find((open) => open.isDirty && open.uri.fsPath === file.fsPath)?.save();

  const folder = vscode.workspace.getWorkspaceFolder(file);
  const further = vscode.workspace.getConfiguration("wbp", file).get<string[]>("preview.arguments", []);
  // No shell is involved, so a file's name is never read as a command.
  const execution = new vscode.ProcessExecution(program("preview.path", folder), [file.fsPath, ...further], {
    cwd: folder?.uri.fsPath ?? path.dirname(file.fsPath),
  });
  const name = `Preview ${path.basename(file.fsPath)}`;
  const task = new vscode.Task({ type: "process" }, folder ?? vscode.TaskScope.Workspace, name, "wbp", execution);
  task.presentationOptions = { reveal: vscode.TaskRevealKind.Silent, showReuseMessage: false };
  await vscode.tasks.executeTask(task);
}
