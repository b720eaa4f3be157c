function program = lay_out_tracks (code, frame_sizes)
  % program = lay_out_tracks (code, frame_sizes)
  %
  % Cut the items from generate_code into tracks of 40 words: constants, then code,
  % then a call of the running system that goes on to the next track.
  %
  % A jump within a track is one word and any other is longer, which moves the cuts.
  % So every jump starts short, and those that prove too far grow until none is left.

  code = code(! strcmp ({code.kind}, "uses"));
  targets = find_targets (code);
  is_far = false (size (code));
  do
    [tracks, words, constants] = place_items (code, is_far);
    too_short = strcmp ({code.kind}, "jump") & ! is_far & tracks(targets) != tracks;
    is_far |= too_short;
  until (! any (too_short))

  % An offset counts from the header in front of a track, so its first word is at 1.
  offsets = words + cellfun ("numel", constants(tracks));
  program.entry = struct ("main_offset", offsets(1), "main_frame", frame_sizes.begin);
  program.tracks = cellfun (@(values) arrayfun (@(value) sprintf ("int %d", value), values, "UniformOutput", false),
                            constants, "UniformOutput", false);
  for k = 1:numel (code)
    lines = program.tracks{tracks(k)};
    far_jump = {sprintf("hs jump, qq %d", offsets(targets(k))), sprintf("qq %d", tracks(targets(k)))};
    switch (code(k).kind)
      case {"half", "full"}
        text = refer_to_constant (code(k).text, constants{tracks(k)}, offsets(k));
        if (numel (lines) == offsets(k))
          lines{end} = [lines{end}, ", ", text];
        else
          lines{end+1} = text;
        end
      case "jump"
        condition = code(k).value;
        if (! is_far(k))
          lines{end+1} = sprintf ("hv r%+d %s", offsets(targets(k)) - offsets(k), condition);
        elseif (isempty (condition))
          lines = [lines, far_jump];
        else
          lines = [lines, {["hv r+3 ", merge(condition(1) == "L", "N", "L"), condition(2)]}, far_jump];
        end
      case "call"
        lines = [lines, {sprintf("hs call, qq %d", offsets(targets(k))), ...
                         sprintf("qq %d, qq %d", tracks(targets(k)), offsets(k) + 3), ...
                         sprintf("int %d", frame_sizes.(code(k).text))}];
    end
    program.tracks{tracks(k)} = lines;
  end
  for track = 2:numel (constants)
    program.tracks{track-1}{end+1} = sprintf ("hs next_track, qq %d", numel (constants{track}) + 1);
  end
end

function targets = find_targets (code)
  % The label that each jump or call goes to. Other items name themselves.
  labels = find (strcmp ({code.kind}, "label"));
  names = {code(labels).text};
  targets = 1:numel (code);
  for k = find (strcmp ({code.kind}, "jump") | strcmp ({code.kind}, "call"))
    found = labels(strcmp (names, code(k).text));
    if (! isscalar (found))
      error ("algol:name", "the label %s must be defined once, in the same procedure", regexprep (code(k).text, '.* ', ""));
    end
    targets(k) = found;
  end
end

function [tracks, words, constants] = place_items (code, is_far)
  % words counts from 1 at the first word of code in the track.
  tracks = words = zeros (size (code));
  constants = {[]};
  used = 0;
  half_is_free = false;
  for k = 1:numel (code)
    is_half = strcmp (code(k).kind, "half");
    switch (code(k).kind)
      case "label"
        needed = 0;
      case "jump"
        needed = 1 + is_far(k) * (1 + ! isempty (code(k).value));
      case "call"
        needed = 3;
      otherwise
        needed = ! (is_half && half_is_free);
    end
    constant = constant_in (code(k).text);
    pool = constants{end};
    if (! isempty (constant) && ! any (pool == constant))
      pool(end+1) = constant;
    end
    starts_track = strcmp (code(k).kind, "label") && any (code(k).value) && used > 0;
    if (starts_track || numel (pool) + used + max (needed, ! is_half) > 39)
      constants{end+1} = constant;
      used = 0;
      needed += is_half && needed == 0;
    else
      constants{end} = pool;
    end
    tracks(k) = numel (constants);
    words(k) = used + ! (is_half && needed == 0);
    used += needed;
    half_is_free = is_half && needed == 1;
  end
end

function value = constant_in (text)
  value = [];
  if (any (text == "="))
    value = str2double (regexp (text, '(?<==)\S+', "match", "once"));
  end
end

function text = refer_to_constant (text, constants, offset)
  if (any (text == "="))
    text = regexprep (text, '=\S+', sprintf ("r%+d", find (constants == constant_in (text)) - offset));
  end
end
