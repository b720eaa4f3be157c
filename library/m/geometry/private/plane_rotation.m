function R = plane_rotation (caller, degrees, plane)
  % R = plane_rotation (caller, degrees, plane)
  %
  % The rotation of space that turns the axis plane(1) towards plane(2).

  if (! (isnumeric (degrees) && isscalar (degrees)))
    error ("%s: the angle must be a numeric scalar", caller);
  end
  angle = degrees * pi / 180;
  R = full (eye (3, class (angle)));
  R(plane,plane) = [cos(angle), -sin(angle); sin(angle), cos(angle)];
end
