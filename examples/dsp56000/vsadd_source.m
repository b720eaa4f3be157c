function lines = vsadd_source (placement, style)
  % lines = vsadd_source (placement, style)
  %
  % The assembly lines of VSADD, which adds a scalar to a vector and limits each sum.
  % placement gives the spaces of the input, the scalar and the output, such as "xxy".
  % style is "simple" or "doubled".
  %
  % R0 points at six words in X: the input's address and stride, the scalar's address,
  % the output's address and stride, and the count.

  input = [placement(1), ":(r1)+n1"];
  scalar = [placement(2), ":(r5)"];
  output = [placement(3), ":(r6)+n6"];
  lines = {"move x:(r0)+,r1"
           "move x:(r0)+,n1"
           "move x:(r0)+,r5"
           "move x:(r0)+,r6"
           "move x:(r0)+,n6"};
  switch (style)
    case "simple"
      lines = [lines; simple_loop(input, scalar, output)];
    case "doubled"
      lines = [lines; doubled_loop(input, scalar, output)];
    otherwise
      error ('vsadd_source: STYLE must be "simple" or "doubled"');
  end
end

function lines = simple_loop (input, scalar, output)
  lines = {"move x:(r0)+,b"
           ["tst b ", scalar, ",y0"]
           "jeq done                    ; a count of 0 would mean 65536"
           ["tfr y0,a ", input, ",x0"]
           "do b1,done"
           ["add x0,a ", input, ",x0"]
           ["tfr y0,a a,", output]
           "done:"};
end

function lines = doubled_loop (input, scalar, output)
  % At the top of the loop A holds a finished sum and B the next element.
  lines = [{"clr a x:(r0)+,b"
            ["lsr b ", scalar, ",y0     ; half the count, and its last bit to the carry"]
            "jcc even"
            "move #1,a1"
            "even: move b1,x1"
            "move a1,y1"
            ["move ", input, ",a"]
            "add y0,a"
            "tst b"
            "jeq last"
            ["move ", input, ",b"]
            "do x1,last"}
           half_pass("b", "a", input, output)
           half_pass("a", "b", input, output)
           {"last: move y1,b"
            "tst b"
            "jeq done"
            ["move a,", output]
            "done:"}];
end

function lines = half_pass (summing, finished, input, output)
  % Add to one accumulator while the other is stored and refilled.
  addition = ["add y0,", summing];
  fetch = [input, ",", finished];
  store = [finished, ",", output];
  if (input(1) == output(1))
    lines = {[addition, " ", store]; ["move ", fetch]};
  elseif (input(1) == "x")
    lines = {[addition, " ", fetch, " ", store]};
  else
    lines = {[addition, " ", store, " ", fetch]};
  end
end
