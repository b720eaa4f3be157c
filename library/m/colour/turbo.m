% map = turbo ()
% map = turbo (n)
%
% A colour map of n colours that form a smooth rainbow.
% It interpolates samples of the Turbo map by Anton Mikhailov (Apache-2.0).
function map = turbo (varargin)
  t = map_positions ("turbo", varargin{:});
  samples = [0.19, 0.0718, 0.2322; 0.2537, 0.2633, 0.6541; 0.2769, 0.4415, 0.9133;
             0.2443, 0.6094, 0.997; 0.1328, 0.7716, 0.8858; 0.1034, 0.896, 0.715;
             0.276, 0.9709, 0.5165; 0.5325, 0.9992, 0.3058; 0.726, 0.9647, 0.2064;
             0.8833, 0.8655, 0.2172; 0.98, 0.73, 0.2216; 0.993, 0.5521, 0.1542;
             0.9408, 0.3557, 0.0703; 0.8393, 0.2065, 0.0231; 0.686, 0.0954, 0.0048;
             0.4796, 0.0158, 0.0106];
  map = blend (linspace (0, 1, rows (samples)), samples, t);
end
