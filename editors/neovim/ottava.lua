-- Debugging with nvim-dap. Neovim gives a .m file either of the two file types.
local dap = require("dap")

dap.adapters.ottava = { type = "executable", command = "ottava", args = { "dap" } }

for _, filetype in ipairs({ "octave", "matlab" }) do
  dap.configurations[filetype] = {
    { type = "ottava", request = "launch", name = "Run this file", program = "${file}" },
  }
end
