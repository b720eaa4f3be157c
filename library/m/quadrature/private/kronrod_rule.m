function [nodes, weights, error_weights] = kronrod_rule ()
  % [nodes, weights, error_weights] = kronrod_rule ()
  %
  % The 15-point Kronrod rule on [0, 1], as columns. error_weights gives its
  % difference from the 7-point Gauss rule.

  outer = [0.991455371120812639; 0.949107912342758525; 0.864864423359769073; 0.741531185599394440
           0.586087235467691130; 0.405845151377397167; 0.207784955007898468];
  kronrod = [0.022935322010529225; 0.063092092629978553; 0.104790010322250184; 0.140653259715525919
             0.169004726639267903; 0.190350578064785410; 0.204432940075298892; 0.209482141084727828];
  gauss = [0; 0.129484966168869693; 0; 0.279705391489276668; 0; 0.381830050505118945; 0; 0.417959183673469388];
  mirror = [1:8, 7:-1:1];
  nodes = [1 - outer; 1; 1 + outer(7:-1:1)] / 2;
  weights = kronrod(mirror) / 2;
  error_weights = weights - gauss(mirror) / 2;
end
