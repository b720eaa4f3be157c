function [machine, result] = gier_run (machine, start)
  % [machine, result] = gier_run (machine, start)
  %
  % Run a GIER from the address start until it halts. result has the halt's address
  % as code, the registers R and M, the text that was written as output, the seconds
  % in all and at each zl as laps, and the counts of instructions and tracks_read.

  [names, clocks] = operation_table ();
  core = machine.core;
  marks = machine.marks;
  R = M = 0;                        % signed; R has a 41st bit, which shows overflow
  s = p = indicator = operand_marks = 0;
  overflow = false;
  counter = start;
  right_half = false;
  given_t = given_s = -1;           % from it, is, nt or ns, for one instruction
  track = drum_free_at = 0;
  arriving_at = -1;                 % where in core the track under way will go
  clock = instructions = tracks_read = 0;
  output = "";
  laps = [];

  while (true)
    if (arriving_at >= 0 && clock >= drum_free_at)
      core(track_words (arriving_at)) = machine.drum(:,track+1);
      marks(track_words (arriving_at)) = machine.drum_marks(:,track+1);
      arriving_at = -1;
    end

    % Fetch. Mark A makes a word two halves, which have no increment or modifiers.
    here = counter;
    word = core(here+1);
    is_half = marks(here+1) >= 2;
    if (right_half)
      address = field (word, 10);
      code = field (word, 30);
    else
      address = field (word, 0);
      code = field (word, 20);
    end
    address_bit = 10 * right_half;
    operation = floor (code / 16);
    if (clock < drum_free_at && any (operation == [52, 53, 55]))
      clock = drum_free_at;         % lk, sk and vk wait for the drum
      continue;
    end
    t = modifiers = 0;
    if (! is_half)
      t = field (word, 10);
      modifiers = field (word, 30);
    end
    right_half = is_half && ! right_half;
    if (! right_half)
      counter = mod (here + 1, 1024);
    end
    instructions += 1;

    base_s = s;
    if (given_t >= 0)
      t = given_t;
    elseif (given_s >= 0)
      base_s = given_s;
    end
    given_t = given_s = -1;
    if (bitand (modifiers, 64) && ! condition_holds (modifiers, R, overflow, operand_marks, indicator))
      clock += 10;
      continue;
    elseif (mod (marks(here+1), 2) == 1 && any (operation == [2, 3, 4, 5, 21, 24]))
      error ("gier:unsupported", "word %d: floating point is not simulated", here);
    end
    clock += clocks(operation+1);

    % Form the address c, following any indirect chain to the word that holds it.
    holder = here;
    form = mod (code, 8);
    went_through_s = false;
    while (form >= 4)
      holder = mod (address + base_value (form, base_s, holder, p), 1024);
      address = field (core(holder+1), 0);
      address_bit = 0;
      went_through_s = went_through_s || form == 5;
      form = mod (field (core(holder+1), 20), 8);
      if (went_through_s && mod (form, 4) == 1)
        error ("gier:unsupported", "word %d: a second use of s in an indirect chain is not established", here);
      end
      clock += 7;
    end
    count_overflow = false;
    if (t != 0 && ! any (operation == [32, 33, 35, 49]))
      count_overflow = signed (address, 1024) + signed (t, 1024) > 511;
      address = mod (address + t, 1024);
      core(holder+1) = with_field (core(holder+1), address_bit, address);
      clock += 4;
    end
    c = mod (address + base_value (form, base_s, holder, p), 1024);

    is_direct = bitand (modifiers, 128) != 0;
    if (is_direct)
      w = signed (c, 1024) * 2^30;
    else
      w = signed (core(c+1), 2^40);
    end
    if (bitand (code, 8))
      R = 0;
    end
    stored = -1;
    skip = false;

    switch (operation)
      case 27  % pm
        M = w;
        operand_marks = merge (is_direct, operand_marks, marks(c+1));
      case 26  % gm
        stored = mod (M, 2^40);
      case {2, 3, 4, 5}  % ar, sr, an, sn
        if (operation >= 4)
          w = abs (w);
        end
        R = signed (R + merge (mod (operation, 2) == 0, w, -w), 2^41);
        overflow = R != signed (R, 2^40) || (is_direct && count_overflow);
        operand_marks = merge (is_direct, operand_marks, marks(c+1));
      case 21  % gr
        stored = mod (R, 2^40);
      case {25, 43}  % ca, nc
        skip = (c == field (mod (R, 2^40), 0)) == (operation == 43);
      case {56, 60}  % hv, hh
        counter = merge (is_direct, holder, c);
        right_half = operation == 60;
      case 50  % hs
        if (! is_half)
          error ("gier:unsupported", "word %d: what a full-word hs saves is not established", here);
        end
        s = here;
        counter = c;
        right_half = false;
      case 48  % pc
        [counter, right_half, R, steps] = search_table (core, marks, c, R);
        clock += steps;
      case {6, 7}  % ac, sc
        stored = mod (w + merge (operation == 6, R, -R), 2^40);
      case 22  % ga
        stored = with_field (core(c+1), 0, field (mod (R, 2^40), 0));
      case 23  % gt
        stored = with_field (core(c+1), 10, field (mod (R, 2^40), 10));
      case 61  % gs
        stored = with_field (core(c+1), 0, s);
      case 42  % gp
        stored = with_field (core(c+1), 0, p);
      case 29  % gi
        stored = with_field (core(c+1), 0, indicator);
      case {32, 33}  % pa, pt
        stored = with_field (core(c+1), 10 * (operation - 32), t);
      case 30  % ps
        s = c;
      case 31  % pp
        p = c;
      case 35  % pi
        indicator = bitand (indicator, t) + bitand (c, 1023 - t);
      case 28  % xr
        [R, M] = exchange (R, M);
      case {37, 41}  % it, nt
        given_t = merge (operation == 37, c, mod (-c, 1024));
      case {36, 40}  % is, ns
        given_s = merge (operation == 36, c, mod (-c, 1024));
      case {39, 49}  % bt, bs
        skip = signed (c, 1024) <= signed (t, 1024);
      case {18, 19, 24}  % tl, ck, tk
        [R, M] = shift_registers (operation, R, M, signed (c, 1024));
        clock += 2 * abs (signed (c, 1024));
      case 12  % ml
        product = exact_long (M * w + R * 2^39);
        R = floor (product / 2^39);
        M = mod (product, 2^39);
      case 14  % dl
        dividend = exact_long (R * 2^39 + mod (M, 2^39));
        if (w == 0)
          error ("gier:division", "word %d: division by zero", here);
        end
        M = rem (dividend, w);
        R = (dividend - M) / w;
      case {52, 53, 55}  % lk, sk, vk
        if (operation == 55 && c >= columns (machine.drum))
          error ("gier:unsupported", "word %d: there is no track %d", here, c);
        elseif (operation == 55)
          track = c;
        else
          % A transfer starts at the next word on the drum, and goes once around.
          drum_free_at = 230 * (ceil (clock / 230) + 40);
          if (operation == 52)
            arriving_at = c;
            tracks_read += 1;
          else
            machine.drum(:,track+1) = core(track_words (c));
            machine.drum_marks(:,track+1) = marks(track_words (c));
          end
        end
      case 34  % hk
        if (clock >= drum_free_at)
          s = here;
          counter = c;
          right_half = false;
        end
      case 58  % sy
        output(end+1) = char (c);
      case 62  % zl
        laps(end+1) = clock / machine.clock_rate;
      case 0  % qq
      case 1  % zq
        break;
      otherwise
        error ("gier:unsupported", "word %d: the operation %s is not simulated", here, names{operation+1});
    end

    if (stored >= 0)
      if (is_direct)
        error ("gier:unsupported", "word %d: a store with D is not established", here);
      end
      core(c+1) = stored;
      if (bitand (modifiers, 96) == 32)
        marks(c+1) = selected_bits (modifiers, indicator);
      end
    end
    if (modifiers != 0)
      if (bitand (modifiers, 96) == 0)
        indicator = copy_to_indicator (modifiers, R, overflow, operand_marks, indicator);
      end
      if (bitand (modifiers, 512))
        [R, M] = exchange (R, M);
      end
      counter = mod (counter + bitand (modifiers, 256) / 256, 1024);
    end
    if (skip)
      counter = mod (counter + 1, 1024);
      right_half = false;
    end
  end

  machine.core = core;
  machine.marks = marks;
  result = struct ("code", c, "R", R, "M", M, "output", output, "seconds", clock / machine.clock_rate,
                   "laps", diff ([0, laps]), "instructions", instructions, "tracks_read", tracks_read);
end

function value = field (word, first_bit)
  value = mod (floor (word / 2^(30 - first_bit)), 1024);
end

function word = with_field (word, first_bit, value)
  word += (value - field (word, first_bit)) * 2^(30 - first_bit);
end

function value = signed (value, modulus)
  value = mod (value + modulus / 2, modulus) - modulus / 2;
end

function value = base_value (form, s, r, p)
  switch (mod (form, 4))
    case 0
      value = 0;
    case 1
      value = s;
    case 2
      value = r;
    case 3
      value = p;
  end
end

function indexes = track_words (address)
  indexes = mod (address + (0:39), 1024) + 1;
end

function [R, M] = exchange (old_R, old_M)
  R = old_M;
  M = signed (old_R, 2^40);
end

function value = exact_long (value)
  if (abs (value) >= flintmax ())
    error ("gier:unsupported", "long numbers are simulated only up to 53 bits");
  end
end

function [R, M] = shift_registers (operation, R, M, places)
  if (abs (places) > 39)
    error ("gier:unsupported", "shifts are simulated only up to 39 places");
  elseif (operation == 19)
    turned = mod (R, 2^40) * 2^mod (places, 40);
    R = signed (mod (turned, 2^40) + floor (turned / 2^40), 2^40);
    return;
  end
  % In a long shift, the 39 bits of M after its sign continue R.
  shifted = R * 2^places;
  R = mod (floor (shifted), 2^41);
  if (operation == 18)
    low = mod (M, 2^39) * 2^places;
    R += floor (low / 2^39);
    M = (shifted - floor (shifted)) * 2^39 + mod (floor (low), 2^39);
  end
  R = signed (R, 2^41);
end
