function [words, marks, addresses, symbols] = gier_assemble (lines, symbols)
  % [words, marks, addresses, symbols] = gier_assemble (lines)
  % [words, marks, addresses, symbols] = gier_assemble (lines, symbols)
  %
  % Assemble a cell of lines into words with their marks and addresses. symbols is a
  % structure of known names, to which the labels are added. A line is one of
  %
  %   label: arn (s+1) D V t 5 LRB    a full word: n, indirect, base, X V D, increment, indicator
  %   label: gr saved, arnf p-2       two half words; f sets mark B
  %   label: int -41                  an integer
  %          org 833                  where the next word goes
  %
  % and a semicolon starts a comment.

  if (nargin < 2)
    symbols = struct ();
  end
  lines = strtrim (regexprep (lines, ";.*", ""));
  addresses = NaN (numel (lines), 1);
  next = 0;
  for k = 1:numel (lines)
    colon = find (lines{k} == ":", 1);
    if (! isempty (colon))
      label = lines{k}(1:colon-1);
      if (isfield (symbols, label))
        error ("gier:assembly", "the name %s is defined twice", label);
      end
      symbols.(label) = next;
      lines{k} = strtrim (lines{k}(colon+1:end));
    end
    if (strncmp (lines{k}, "org ", 4))
      next = evaluate (lines{k}(5:end), symbols);
    elseif (! isempty (lines{k}))
      addresses(k) = next;
      next += 1;
    end
  end

  lines = lines(! isnan (addresses));
  addresses = addresses(! isnan (addresses));
  words = marks = zeros (size (addresses));
  names = operation_table ();
  for k = 1:numel (lines)
    try
      [words(k), marks(k)] = encode_word (lines{k}, names, symbols);
    catch failure
      error ("gier:assembly", "%s, in '%s'", failure.message, lines{k});
    end
  end
end

function [word, marks] = encode_word (line, names, symbols)
  if (strncmp (line, "int ", 4))
    word = mod (evaluate (line(5:end), symbols), 2^40);
    marks = 0;
    return;
  end
  halves = regexp (line, '[^,]+', "match");
  [address, code, mark_b, extras] = encode_operation (halves{1}, names, symbols);
  if (isscalar (halves))
    [second_address, second_code] = encode_extras (extras, symbols);
    marks = mark_b;
  else
    [second_address, second_code, second_mark_b, more] = encode_operation (halves{2}, names, symbols);
    if (numel (halves) > 2 || ! (isempty (extras) && isempty (more)))
      error ("a word holds one full instruction, or two with only an address");
    end
    marks = 2 + (mark_b || second_mark_b);
  end
  word = [address, second_address, code, second_code] * 2 .^ [30; 20; 10; 0];
end

function [address, code, mark_b, extras] = encode_operation (text, names, symbols)
  parts = [regexp(text, '\S+', "match"), {"0"}];
  mnemonic = parts{1};
  operation = find (strncmp (mnemonic, names, 2)) - 1;
  if (isempty (operation) || ! any (strcmp (["-", mnemonic(3:end)], {"-", "-n", "-f", "-nf"})))
    error ("unknown operation %s", mnemonic);
  end
  mark_b = any (mnemonic(3:end) == "f");
  operand = parts{2};
  extras = parts(3:end-1);

  indirect = operand(1) == "(" && operand(end) == ")";
  operand = operand(1+indirect:end-indirect);
  base = 0;
  if (any (operand(1) == "srp") && (isscalar (operand) || any (operand(2) == "+-")))
    base = find (operand(1) == "srp");
    operand(1) = "0";
  end
  address = mod (evaluate (operand, symbols), 1024);
  code = 16 * operation + 8 * any (mnemonic(3:end) == "n") + 4 * indirect + base;
end

function [increment, modifiers] = encode_extras (extras, symbols)
  increment = modifiers = 0;
  k = 1;
  while (k <= numel (extras))
    extra = extras{k};
    if (strcmp (extra, "t") && k < numel (extras))
      k += 1;
      increment = mod (evaluate (extras{k}, symbols), 1024);
    elseif (isscalar (extra) && any (extra == "XVD"))
      modifiers += [512, 256, 128] * (extra == "XVD")';
    elseif (regexp (extra, '^[IMNL][KZOTPQR]?[ABC]?$', "once"))
      modifiers += 32 * (find (extra(1) == "IMNL") - 1) + [2, 1, 3] * (extra(end) == "ABC")';
      modifiers += 4 * (1:7) * any (extra' == "KZOTPQR", 1)';
    else
      error ("unknown modifier %s", extra);
    end
    k += 1;
  end
end

function value = evaluate (expression, symbols)
  value = 0;
  for term = regexp (expression, '[+-]?[^\s+-]+', "match")
    name = term{1}(1 + any (term{1}(1) == "+-"):end);
    if (all (isdigit (name)))
      magnitude = str2double (name);
    elseif (isfield (symbols, name))
      magnitude = symbols.(name);
    else
      error ("gier:assembly", "unknown name %s", name);
    end
    value += merge (term{1}(1) == "-", -magnitude, magnitude);
  end
end
