classdef Counter < handle
  properties
    count = 0;
  end
  methods
    function add (self, amount)
      self.count += amount;
    end
  end
end
