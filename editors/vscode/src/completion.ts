import * as vscode from "vscode";
import type { Middleware } from "vscode-languageclient/node";

/** Opens the list again after a key or a folder has been taken, since what follows is one more choice. */
export const middleware: Middleware = {
  async provideCompletionItem(document, position, context, token, next) {
    const offers = await next(document, position, context, token);
    for (const item of Array.isArray(offers) ? offers : (offers?.items ?? [])) {
      const text = item.insertText instanceof vscode.SnippetString ? item.insertText.value : item.insertText;
      if (text && /\$0|( = |\/)$/.test(text)) {
        item.command = { command: "editor.action.triggerSuggest", title: "Suggest" };
      }
    }
    return offers;
  },
};
