% [spans, width] = typeset (line, interpreter)
%
% One line of a label as the content of an SVG text element, and about how many ems wide it
% is.  Unless the interpreter is "none", TeX symbols, scripts, \bf and \it are understood.
function [spans, width] = typeset (line, interpreter)
  line = __u8_validate__ (line);
  if (strcmp (interpreter, "none") || ~any (any (line(:) == '\^_{}$')))
    spans = escaped (line);
    width = text_width (line);
    return;
  elseif (strcmp (interpreter, "latex"))
    line = regexprep (line, {'(?<!\\)\$', '\\frac\{([^{}]*)\}\{([^{}]*)\}'}, {"", "$1/$2"});
  end
  tokens = regexp (line, ['\\(?:font\w+|color)(?:\[\w+\])?\{[^}]*\}|', ...
                          '\\(?:bf|it|rm|sl)|\\[A-Za-z]+|\\.|.'], "match");
  font = struct ("scale", 1, "rise", 0, "bold", false, "italic", false, "fill", "");
  [spans, width] = set_tokens (tokens, font);
end

function [spans, width] = set_tokens (tokens, font)
  spans = "";
  width = baseline = 0;
  enclosing = {};
  % After ^ or _, the font to go back to once one character or group has been set.
  after_script = [];
  for k = 1:numel (tokens)
    token = tokens{k};
    switch (token)
      case {"^", "_"}
        after_script = merge (isempty (after_script), font, after_script);
        font.rise += font.scale * merge (token == "^", 0.4, -0.2);
        font.scale *= 0.72;
        continue;
      case "{"
        enclosing{end+1} = merge (isempty (after_script), font, after_script);
        after_script = [];
      case "}"
        font = [{font}, enclosing]{end};
        enclosing = enclosing(1:end-1);
      case {'\bf', '\it', '\sl', '\rm'}
        font.bold = token(2) == "b" || (font.bold && token(2) ~= "r");
        font.italic = any (token(2) == "is") || (font.italic && token(2) ~= "r");
      otherwise
        if (strncmp (token, '\color', 6))
          font.fill = named_fill (token);
        end
        text = symbol (token);
        if (~isempty (text))
          spans = [spans, span(text, font, baseline)];
          width += font.scale * text_width (text);
          baseline = font.rise;
        end
    end
    font = merge (isempty (after_script), font, after_script);
    after_script = [];
  end
  spans = regexprep (spans, '<tspan>([^<]*)</tspan>', "$1");
end

function fill = named_fill (token)
  word = regexprep (token, '^.*\{|\}$', "");
  rgb = sscanf (strrep (word, ",", " "), "%f").';
  fill = merge (all (isalpha (word)), word, "");
  if (numel (rgb) == 3)
    fill = paint (min (max (rgb, 0), 1));
  end
end

function svg = span (text, font, baseline)
  attributes = {sprintf(' dy="%.3gem"', (baseline - font.rise) / font.scale), ...
                sprintf(' font-size="%.0f%%"', 100 * font.scale), ' font-weight="bold"', ...
                ' font-style="italic"', sprintf(' fill="%s"', font.fill)};
  is_used = [font.rise ~= baseline, font.scale ~= 1, font.bold, font.italic, ~isempty(font.fill)];
  svg = ["<tspan", attributes{is_used}, ">", escaped(text), "</tspan>"];
end

function text = symbol (token)
  persistent symbols = tex_symbols ();
  text = token;
  if (numel (token) == 1 || token(1) ~= '\')
    return;
  end
  % Letters may follow a symbol directly, as in \mum.
  known = find (isfield (symbols, arrayfun (@(last) token(2:last), 2:numel (token),
                                            "UniformOutput", false)), 1, "last");
  if (~isempty (known) && isalpha (token(end)))
    text = [symbols.(token(2:known+1)), token(known+2:end)];
  elseif (token(end) == "}" && numel (token) > 2 || strncmp (token, '\math', 5)
          || strncmp (token, '\text', 5))
    text = "";
  elseif (~isalpha (token(2)))
    text = merge (any (token(2) == ",;:"), " ", token(2:end));
  end
end

function symbols = tex_symbols ()
  pairs = ostrsplit ([ ...
    "alpha α beta β gamma γ delta δ epsilon ϵ varepsilon ε zeta ζ eta η theta θ ", ...
    "vartheta ϑ iota ι kappa κ lambda λ mu μ nu ν xi ξ o ο pi π varpi ϖ rho ρ sigma σ ", ...
    "varsigma ς tau τ upsilon υ phi ϕ varphi φ chi χ psi ψ omega ω Gamma Γ Delta Δ ", ...
    "Theta Θ Lambda Λ Xi Ξ Pi Π Sigma Σ Upsilon Υ Phi Φ Psi Ψ Omega Ω aleph ℵ wp ℘ Re ℜ ", ...
    "Im ℑ partial ∂ infty ∞ prime ′ nabla ∇ surd √ sqrt √ angle ∠ forall ∀ exists ∃ neg ¬ ", ...
    "int ∫ sum ∑ prod ∏ pm ± mp ∓ cdot ⋅ times × ast ∗ circ ∘ deg ° bullet ∙ div ÷ cap ∩ ", ...
    "cup ∪ vee ∨ wedge ∧ otimes ⊗ oplus ⊕ oslash ⊘ leq ≤ le ≤ geq ≥ ge ≥ neq ≠ ne ≠ ", ...
    "subset ⊂ subseteq ⊆ supset ⊃ supseteq ⊇ in ∈ notin ∉ ni ∋ mid ∣ equiv ≡ sim ∼ ", ...
    "approx ≈ cong ≅ propto ∝ perp ⊥ leftarrow ← rightarrow → to → uparrow ↑ downarrow ↓ ", ...
    "leftrightarrow ↔ Leftarrow ⇐ Rightarrow ⇒ Leftrightarrow ⇔ langle ⟨ rangle ⟩ ", ...
    "lfloor ⌊ rfloor ⌋ lceil ⌈ rceil ⌉ ldots … dots … copyright © hbar ℏ ell ℓ sin sin ", ...
    "cos cos tan tan exp exp log log ln ln"], " ");
  symbols = cell2struct (pairs(2:2:end), pairs(1:2:end), 2);
  symbols.left = symbols.right = "";
end

function text = escaped (text)
  text(text >= 0 & text < 32) = " ";
  text = strrep (strrep (strrep (text, "&", "&amp;"), "<", "&lt;"), ">", "&gt;");
end

% The advances of DejaVu Sans, which is wider than the fonts that may stand in for it.
function ems = text_width (text)
  persistent hundredths = [32 * ones(1, 33), ...
    40, 46, 84, 64, 95, 78, 27, 39, 39, 50, 84, 32, 36, 32, 34, 64 * ones(1, 10), 34, 34, 84, ...
    84, 84, 53, 100, 68, 69, 70, 77, 63, 58, 77, 75, 29, 29, 66, 56, 86, 75, 79, 60, 79, 69, 63, ...
    61, 73, 68, 99, 69, 61, 69, 39, 34, 39, 84, 50, 50, 61, 63, 55, 63, 62, 35, 63, 63, 28, 28, ...
    58, 28, 97, 63, 61, 63, 63, 41, 52, 39, 63, 59, 82, 59, 59, 52, 64, 34, 64, 84, ...
    zeros(1, 65), 68 * ones(1, 32), 84 * ones(1, 32)];
  ems = sum (hundredths(double (text) + 1)) / 100;
end
