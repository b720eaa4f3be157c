"use strict";

const vscode = require("vscode");
const [thisFile] = require("./package.json").contributes.debuggers[0].initialConfigurations;

exports.activate = (context) => {
  context.subscriptions.push(
    vscode.debug.registerDebugAdapterDescriptorFactory("ottava", {
      createDebugAdapterDescriptor(session) {
        const settings = vscode.workspace.getConfiguration("ottava", session.workspaceFolder);
        return new vscode.DebugAdapterExecutable(settings.get("executable"), ["dap"]);
      },
    }),
    // Without a launch.json, F5 gives a configuration that has no type.
    vscode.debug.registerDebugConfigurationProvider("ottava", {
      resolveDebugConfiguration: (_, given) => (given.type ? given : { ...given, ...thisFile }),
    }),
  );
};
