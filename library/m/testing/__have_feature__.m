% tf = __have_feature__ (names)
% names = __have_feature__ ()
%
% Whether Ottava does the job of each of Octave's optional libraries that is named, as
% "%!testif HAVE_NAME" asks, or the names of all for which it does.
function tf = __have_feature__ (names)
  present = {"AMD", "ARPACK", "CCOLAMD", "CHOLMOD", "COLAMD", "CXSPARSE", "ENABLE_64", "FFTW", ...
             "ICONV", "PCRE2", "QHULL", "QRUPDATE", "QRUPDATE_LUU", "RAPIDJSON", ...
             "RAPIDJSON_PRETTYWRITER", "SPQR", "UMFPACK", "ZLIB"};
  if (nargin == 0)
    tf = present;
  else
    tf = (ischar (names) || iscellstr (names)) && all (ismember (names, present));
  end
end
