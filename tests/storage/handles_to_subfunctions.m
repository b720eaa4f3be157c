% Octave follows a handle to a subfunction with a cell of names, which is no variable.
word = @(n) char (typecast (int32 (n), "uint8"));
counted = @(text) [word(numel (text)), text];
heading = @(name, type) [counted(name), word(0), char([0, 255]), counted(type)];
binary = ["Octave-1-L", char(0), heading("a", "function handle"), ...
          counted("inner@<scopedfunction>\n/root\n/outer.m"), word([-2, 1, 1]), ...
          heading("<cell-element>", "sq_string"), word([-2, 1, 5]), "outer", ...
          heading("b", "bool"), char(1)];
text = ["# name: a\n# type: function handle\n# subtype: scopedfunction\ninner\n", ...
        "# rows: 1\n# columns: 1\n# name: <cell-element>\n# type: sq_string\n# elements: 1\n", ...
        "# length: 5\nouter\n\n\n# name: b\n# type: bool\n1\n"];
for contents = {binary, text}
  file = fopen ("saved", "w");
  fwrite (file, contents{1});
  fclose (file);
  s = load ("saved");
  assert ({fieldnames(s), func2str(s.a), s.b}, {{"a"; "b"}, "inner", true});
end
