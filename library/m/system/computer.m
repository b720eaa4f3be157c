% [name, max_elements, endian] = computer ()
% arch = computer ("arch")
%
% The processor and operating system, the most elements that an array may have, and
% "L" or "B" for the byte order.
function [name, max_elements, endian] = computer (option)
  if (nargin == 1 && ~strcmpi (option, "arch"))
    error ('computer: "arch" is the only valid argument');
  end
  processor = uname ().machine;
  if (nargin == 1)
    name = [merge(ismac (), "darwin-", "gnu-linux-"), processor];
    return;
  end
  triple = [processor, merge(ismac (), "-apple-darwin", "-pc-linux-gnu")];
  if (nargout == 0)
    disp (triple);
    return;
  end
  name = triple;
  max_elements = double (sizemax ());
  endian = merge (typecast (uint16 (1), "uint8")(1) == 1, "L", "B");
end
