export default function(){for(var f0,_=new Uint8Array(123),i0=25;i0>=0;--i0)_[48+i0]=52+i0,_[65+i0]=i0,_[97+i0]=26+i0;_[43]=62,_[47]=63;function G0(R,K,t){for(var t0,
A,b=0,T=K,q=t.length,v0=K+(q*3>>2)-(t[q-2]=="=")-(t[q-1]=="=");b<q;b+=4)t0=_[t.charCodeAt(b+1)],A=_[t.charCodeAt(b+2)],R[T++]=_[t.charCodeAt(b)]<<2|t0>>4,T<v0&&
(R[T++]=t0<<4|A>>2),T<v0&&(R[T++]=A<<6|_[t.charCodeAt(b+3)]);return R}function P0(R){G0(f0,1024,"FnNsaWNlIGluZGV4IHN0YXJ0cyBhdCDADSBidXQgZW5kcyBhdCDAACBpbmRleCB\
vdXQgb2YgYm91bmRzOiB0aGUgbGVuIGlzIMASIGJ1dCB0aGUgaW5kZXggaXMgwAAScmFuZ2Ugc3RhcnQgaW5kZXggwCIgb3V0IG9mIHJhbmdlIGZvciBzbGljZSBvZiBsZW5ndGggwAAQcmFuZ2UgZW5kIGluZGV\
4IMAiIG91dCBvZiByYW5nZSBmb3Igc2xpY2Ugb2YgbGVuZ3RoIMAAY29yZS9zcmMvc3BoaW5jcy92ZXJpZnkucnMAY29yZS9zcmMvdmVyaWZ5LnJzAGNvcmUvc3JjL3NwaGluY3MvZGlnZXN0LnJzAGNvcmUvc3J\
jL3NwaGluY3MvZm9ycy5ycwBjb3JlL3NyYy9vdHMvY2hhaW5zLnJzAGNvcmUvc3JjL3RyZWUvcGF0aC5ycwBjb3JlL3NyYy9zcGhpbmNzL2hhc2hpbmcucnMAY29yZS9zcmMvb3RzL2VuY29kaW5nLnJzAGNvcmU\
vc3JjL2hhc2gvbW9kLnJzAGNvcmUvc3JjL2hhc2gvaGFyYWthL21vZC5ycwB2ZXJpZmllci9zcmMvbGliLnJzAMQFAAATAAAANQAAADEAAADEBQAAEwAAAFoAAAAcAAAAxAUAABMAAABaAAAAQAAAAMQFAAATAAA\
AQwAAADIAAADEBQAAEwAAAEMAAABLAAAAxAUAABMAAABoAAAAGQAAAGF0dGVtcHQgdG8gZGl2aWRlIGJ5IHplcm8A7X9Rqmkuw7wWRziE1fuSUtcsv2bp0cwRtMvEIBDTnDAPHYWPk0+lcZAJp2D2zWsNUEMDRlz\
ue/7n+Ytj0CECN942ia2BLUt4r8AMnUyK2Fi2qaQ0ZIb9Pn01cxhEMjE9KjvxtQ4emdZ1ExJhC9yyb0j8vnbG5snirEUp6B9NdF/fVsJKKAXl1INb45or6xtouowkt5Haz35586AlfHCIZaEEFKKCn1RB3XrOMyL\
vPFWr5MXZ21659JeeZ40Gbb0K//IId5vHjhpAIxmzcpVdB/ioJtIVU1ls9ycvQrBOOTrB9Un67FrI4aaYHD/qrpZilPBXsbjggIcXagFuo7vKAFaz7dbeXgi7bYAziGU75aDyyfaiSHt0PpQnW/jk7EMcfA9S6j+\
vqhVy9T0r0K5J6zeeTVoGG63/7qz0ZqEil08HlWOFTBOx4BJFMZniLo4YA5twAjUfsrok2ILLzYvG90B+g06mQocoC6lz8WKQHVf8aCxGzDSwKl8XDZKYONFL3b7Sa9fEeb/bVfDKmt+GBDKn5tmoGTlpOhRuPP7\
Pue+0Hvr5AQ4pCUp341FvwS3zDKOBVMORf0ch1Hh9icBhuCXOL5wQFjBc07URx1i23FN2QXE2IHrCGgqrhESKdemkn50m4YyPamfnXdVgBcj7vGxZZFClvZbFt5PajSPo/QAAADEFAAAWAAAAXgAAABsAAAAxBQA\
AFgAAAGcAAAAyAAAAMQUAABYAAABnAAAAQQAAADEFAAAWAAAAdgAAAC4AAAAxBQAAFgAAAHYAAAA9AAAAegUAABgAAAAlAAAAHgAAAHoFAAAYAAAAJQAAADoAAAB6BQAAGAAAACUAAAAtAAAAegUAABgAAAAWAAA\
AIgAAAJMFAAAUAAAA9QAAAB8AAACTBQAAFAAAABcBAAAaAAAAkwUAABQAAAAiAQAAEwAAAJMFAAAUAAAAcQAAACQAAACTBQAAFAAAAHEAAAA+AAAAkwUAABQAAAC4AAAAIQ=="),G0(f0,2385,"AdrbGRjDwhEQ\
y8oICdLTAD66hDIMiLaLtTEPuYcDPQAB4eBcXb28DA3t7FBRsbAACaihioMiK2xlxM3m705HAA4jPLmoHxEyi7eUppqFLQBcEzGO8CJ+bePSwaydv08AprUtf0GYPov02WznylITAAapxjBZb2nA8DafX5n2r4AB\
CQ4NCwcGDwIMBQoEAwiAAwgBBA4JCgIGBw8NDAULAAUKDwQJDgMIDQIHDAEGCw8PDw8PDw8PDw8PDw8PDw+oBQAAGwAAAIwAAAAkAAAAqAUAABsAAACSAAAAMAAAAKgFAAAbAAAAewAAAAYAAACoBQAAGwAAAHsA\
AAAVAAAAqAUAABsAAABvAAAANwAAAO8v2f1uvPKGmOrpk2nlwZCvrEI6exGAwhFitclRRRgSdOeJNdvviTn3wbSE4AaJzvWylWexVLWWQrIvO5ObF4F45ceOZeOC9RJ4P3AgXDkgL0sTI1nPhNGeDeYJguObN6eD\
sh/aK2CK1O07jboLMBkdmSi+imeMGZHiIbFcxPD5gsPNTCELHlhANhuTbwBoqAw3iGuyYSKVwuOezcGP12VT963ROxKJy48yr/9MmeKGE+DvV/s0qao/RwgGofRKpc01t/k7sqWBtyInESM1RQeCtxCWsGwXDRS4\
cXd4iGO/oVhz7vpTJYzBU0uryXFKsVg9SCuLKLj0su5978WNieg+Us0C4zv4TJ76T6B/qRyPEezXbcSDtBWvXBvaWuXbASktZq2E5zDZukrX6DB5IZQc/9UUQTyx4ZbKETPfJDI8ReRtSE5Ml9OaG04zxjyPD9G3\
UfDdZ949JylusEjfGx5dtzMgi9FJA+5imr3KAduW7KwjKLOmTODu1UmK3A+rPrM8h+HzdXSruqfX2jGjlrr2ypqu3daGiK2DkZJz/aAe4aMhN4kyjQonT/3fq9q10n6vG01MSKfSJ+wGF6+UoONWgqJy75DT76lA\
cxFuuhFY6yu1HU9shLgjDJ1+X8u/IMTUgduEiFlJ7tofU/1bguFfuXsAVJeW2KhbQCVjel1uxyHRPdcGWqjJ+SWNiV3esLtF/TtztXTJmXtGzMYLlq+trpgU9Z6fsBY2u4yVE5bOBrGXvXxPOLrGRkggYIWtKvT6\
NAOs7iG4EIm1TEYtQGnPt+Yz+AnqYY6sB6emel6wOU+hcIBUPusjDjeX39rrYmPv8kBnVReqyQL4iYjiEP2oBQAAGwAAABsAAAAKAAAAqAUAABsAAAAcAAAABQAAAEgFAAAVAAAAXgAAACgAAABIBQAAFQAAABkA\
AAAuAAAASAUAABUAAAAhAAAAJQAAAEgFAAAVAAAAHQAAACwAAABIBQAAFQAAAB0AAAA2AAAASAUAABUAAABLAAAAIAAAAEgFAAAVAAAAPQAAADMAAABIBQAAFQAAAEAAAAAwAAAA6gQAABIAAAAjAAAAEwAAAOoE\
AAASAAAAIwAAADEAAAAYBQAAGAAAABYAAAAoAAAAGAUAABgAAAAYAAAARQAAABgFAAAYAAAAKAAAAF0AAAAYBQAAGAAAACQAAAAsAAAAGAUAABgAAAAdAAAAIgAAABgFAAAYAAAAHQAAAEEAAAAYBQAAGAAAAB8A\
AAAaAAAA/QQAABoAAABRAAAAKgAAAP0EAAAaAAAAVAAAAB0AAAD9BAAAGgAAAFUAAAAlAAAA/QQAABoAAABZAAAAKQAAAAkHDA4DFgYhCQcOEQMWCCEICA4WBBEJI88EAAAaAAAAQwAAACMAAADPBAAAGgAAAEMA\
AAAsAAAAzwQAABoAAABDAAAARQAAAM8EAAAaAAAARgAAABsAAADPBAAAGgAAAB0AAAAqAAAAzwQAABoAAABnAAAARgAAAM8EAAAaAAAAZwAAAEsAAADPBAAAGgAAADMAAAA8AAAAzwQAABoAAAA0AAAAKAAAAG1p\
ZCA+IGxlbgAAAF4FAAAbAAAArAAAAE4=")}function L(R,K,t){if(R=R>>>0,t=t>>>0,R+t>f0.length)throw"trap: invalid memory.fill";f0.fill(K,R,R+t)}function H(R,K,t){f0.copyWithin(
R,K,K+t)}function l(){throw new Error("abort")}function Y0(R){var K=new ArrayBuffer(458752),t=new Int8Array(K),t0=new Int16Array(K),A=new Int32Array(K),b=new Uint8Array(
K),T=new Uint16Array(K),q=new Uint32Array(K),v0=new Float32Array(K),H0=new Float64Array(K),Y=Math.imul,p0=Math.fround,R0=Math.abs,z0=Math.clz32,O0=Math.min,S0=Math.
max,x0=Math.floor,N0=Math.ceil,V0=Math.trunc,T0=Math.sqrt,u=407232;function d0(n,a){n=n|0,a=a|0;var i=0,f=0,e=0,r=0,k=0,c=0,o=0,w=0,h=0,B=0,v=0,g=0,G=0,Q=0,E=0,
M=0,m=0,y=0,U=0,s=0,D=0,F=0,I=0,C=0,Z=0,J=0,P=0,z=0,d=0,j=0,W=0,X=0,p=0,O=0,S=0,x=0,N=0,r0=0,n0=0,b0=0,k0=0,o0=0,w0=0,l0=0;i=u-22832|0,u=i;A:{e:{i:{if(n>>>0<4097){
if(a>>>0<131073){r:{f:{k:{l:{h:{B:{v:{g:{t:{G:{c:{u:{Q:{E:{M:{m:{y:{U:{s:{D:{o:{F:{a:{if(b[3872]!=4||(e=b[3873],e>>>0>2)||(o=b[3874],o>>>0>2)||(w=b[3877],Q=b[3876],
F=(w+(Q>>>2|0)|0)-4|0,F>>>0>5|Q&7|w>>>0>1))break a;y=b[3875],w=(F<<2)+3664|0,d=b[w|0],W=b[w+1|0],g=b[w+2|0],Z=b[w+3|0];n:switch(e|0){case 0:if(y|(o|0)==2)break a;
break;case 1:break n;default:break a}if(L(i+256|0,0,11440),A[i+11696>>2]=Q,A[i+11700>>2]=16,J=Q<<1|3,A[i+11704>>2]=J,A[i+11708>>2]=d,A[i+11712>>2]=W,A[i+11716>>
2]=g,A[i+11720>>2]=Z,A[i+11724>>2]=0,A[i+11728>>2]=0,A[i+11732>>2]=0,t[i+11736|0]=e,t[i+11737|0]=o,t[i+11738|0]=(y|0)!=0,A[i+11740>>2]=0,L(i,0,256),L(i+11760|0,
0,64),c=A[i+11696>>2],F=A[i+11708>>2],w=A[i+11712>>2],M=A[i+11716>>2],y=A[i+11720>>2],G=b[i+11736|0],L(i+11824|0,0,64),a>>>0<c>>>0)break r;if(e=Y(M,y)+7|0,e>>>0>=
524296)break f;if(v=e>>>3|0,k=65536-v|0,m=Y(F,w-1|0),e=m+7>>>3|0,k>>>0<e>>>0)break k;if(h=v+4224|0,w=h,e)for(;f=f<<8|r>>>24,r=b[w+B|0]|r<<8,B=B+1|0,(e|0)!=(B|0);)
;if(o=r,w=f,B=F+7>>>3|0,f=k-e|0,B>>>0>f>>>0)break l;if(k=e+h|0,e=0,r=0,f=0,B)for(;f=f<<8|r>>>24,r=b[e+k|0]|r<<8,e=e+1|0,(B|0)!=(e|0););if(k=i+13360|0,L(k,0,256),
e=0-m|0,f=e&31,(e&63)>>>0>=32?(e=0,f=-1>>>f|0):(e=-1>>>f|0,f=e|(1<<f)-1<<32-f),A[i+13616>>2]=f&o,A[i+13620>>2]=e&w,w=0-F|0,f=w&31,(w&63)>>>0>=32?f=-1>>>f|0:f=(1<<
f)-1<<32-f|-1>>>f,A[i+13624>>2]=f&r,y>>>0>=65)break h;if(Q0(4224,v,M,(G|0)!=0,k,y),y)for(f=M&31,e=0;A[k>>2]=A[k>>2]+(e<<f),k=k+4|0,e=e+1|0,(y|0)!=(e|0););if(r=i+
22320|0,w=i+13360|0,H(r,w,256),f=A[i+13624>>2],e=A[i+13628>>2],o=A[i+13620>>2],y=o,F=A[i+13616>>2],A[i+22576>>2]=F,A[i+22580>>2]=o,A[i+22584>>2]=f,A[i+22588>>2]=
e,n>>>0<c>>>0)break B;if(A[i+13360>>2]=69760,A[i+13364>>2]=c,A[i+13368>>2]=F,A[i+13372>>2]=o,A[i+13376>>2]=0,E0(i,w),M=A[i+11696>>2],v=A[i+11720>>2],e=A[i+11716>>
2],L(w,0,2048),L(i+11888|0,0,256),L(i+22064|0,0,256),B=M>>>2|0,M>>>0>=68)break v;if(A[i+11740>>2]=1,w=f,A[i+11744>>2]=f,o=(v>>>2|0)+((v&3)!=0)|0,o>>>0>=17)break g;
if(v)for(f=i+12224|0,G=i+12240|0,m=a-c|0,C=c+73856|0,c=Y(M,e+1|0),O=(o<<4)+r|0,S=Y(e,M),x=M&124,h=v-1|0;;){for(e=A[r+12>>2],A[i+12152>>2]=A[r+8>>2],A[i+12156>>2]=
e,e=A[r+4>>2],A[i+12144>>2]=A[r>>2],A[i+12148>>2]=e,A[i+12160>>2]=0,s=P<<2,e=v+(s^-1)|0,E=(e>>>0>=3?3:e)+1|0,A[i+12164>>2]=E,k=0;e=i+12176|0,o=e+(k<<3)|0,A[o>>2]=
1,A[o+4>>2]=0,k=k+1|0,(k|0)!=4;);for(N=h>>>0>=3?3:h,o=r+16|0,P=P+1|0,r0=(E<<3)+e|0,k=0;;){if(U=Y(c,k+s|0),U>>>0>m>>>0)break t;if(z=m-U|0,z>>>0<c>>>0)break G;if(z=
i+11888|0,U=U+C|0,c0(z,B,k,U,c),c>>>0<M>>>0)break c;if(k=k+1|0,A[e>>2]=M+U,A[e+4>>2]=S,e=e+8|0,(r0|0)==(e|0))break}for(t[i+12256|0]=3,A[i+12208>>2]=w,A[i+12212>>
2]=w,A[i+12216>>2]=w,A[i+12220>>2]=w,A[f>>2]=0,A[f+4>>2]=0,A[f+8>>2]=0,A[f+12>>2]=0,e=A[r+4>>2],A[G>>2]=A[r>>2],A[G+4>>2]=e,e=A[r+12>>2],A[G+8>>2]=A[r+8>>2],A[G+
12>>2]=e,b[i+11738|0]==1&&(r=i+12272|0,L(r,0,512),e=i+12208|0,k=A0(i,x>>>0>q[i+11696>>2],E,e),V(k,e+32|0,2),$(k,r,B),h0(z,B,r,32)),e=i+12208|0,r=A0(i,0,E,e),V(r,
e+32|0,2),e0(r,i+11888|0,B),e=r,r=i+22064|0,$(e,r,B),M0(i,i+12144|0,i+12176|0,E,r,B),k=0;;){if(r=Y(M,k+s|0),r>>>0>=2049)break u;if(u0(i+22064|0,B,k,r+(i+13360|0)|
0,2048-r|0),r=(k|0)!=(N|0),k=k+1|0,!r)break}if(h=h-4|0,r=o,(O|0)==(r|0))break}for(A[i+11740>>2]=0,t[i+12320|0]=4,A[i+12272>>2]=w,A[i+12276>>2]=w,A[i+12280>>2]=w,
A[i+12284>>2]=w,f=i+12288|0,A[f>>2]=0,A[f+4>>2]=0,A[f+8>>2]=0,A[f+12>>2]=0,A[f+16>>2]=0,A[f+20>>2]=0,A[f+24>>2]=0,A[f+28>>2]=0,f=Y(v,M),f>>>0>=2049&&(u=u-16|0,f>>>
0>2048&&l(),l()),r=f,f=i+22064|0,m0(i,i+12272|0,i+13360|0,r,f,B),r=f,f=i+11824|0,u0(r,B,0,f,64),r=i+12208|0,H(r,f,64),H(i+11760|0,r,64),A[i+12188>>2]=0,A[i+12192>>
2]=0,A[i+12180>>2]=0,A[i+12184>>2]=0,A[i+12176>>2]=1,O=W>>>0<=1?1:W,M=d&63,S=-1<<d^-1,f=Y(Y(Z,g+1|0)+1|0,Q),Z=Y(d+J|0,Q),x=f+Y(Z,W)|0,N=Y(Q,d),c=i+11840|0,r0=i+
11856|0,o=i+11904|0,P=i+22336|0,B=i+11920|0,v=Y(Q,J),z=v>>>0<8705,m=0;;){if(G=x+Y(Z,m-W|0)|0,G>>>0>a>>>0)break i;if(f=a-G|0,f>>>0<Z>>>0)break y;if(v>>>0>Z>>>0)break U;
if(n0=n>>>0>=Q>>>0,!n0)break s;if(A[i+12176>>2]=69760,A[i+12180>>2]=Q,e=F,f=Y(m-1|0,d),r=f&31,(f&63)>>>0>=32?(f=0,E=y>>>r|0):(f=y>>>r|0,E=((1<<r)-1&y)<<32-r|e>>>
r),r=f,k=E,e=M&31,(M&63)>>>0>=32?(f=0,r=r>>>e|0):(f=r>>>e|0,r=((1<<e)-1&r)<<32-e|k>>>e),A[i+12184>>2]=m?r:F,A[i+12188>>2]=m?f:y,A[i+12192>>2]=m,U=A[i+11696>>2],
o0=A[i+11704>>2],r=i+12272|0,L(r,0,1088),L(i+13360|0,0,8704),E0(i,i+12176|0),U>>>0>64)break e;if(k=A[i+11704>>2],k>>>0>=273)break E;if(J=A[i+11700>>2],f=J,h=f?31-
z0(f-1^f)|0:32,!h)break m;if(g=U<<3,f=(g>>>0)/(h>>>0)|0,f>>>0>k>>>0)break M;if(e=0,Q0(i+11760|0,U,h,0,r,f),r=0,h>>>0<=g>>>0)for(;e=(J+(A[(i+12272|0)+(r<<2)>>2]^
-1)|0)+e|0,r=r+1|0,(f|0)!=(r|0););if((f|0)!=(k|0))for(r=k-f<<2,f=(i+12272|0)+(f<<2)|0,r=r+f|0,g=J-1|0,h=h&31;r=r-4|0,A[r>>2]=e&g,e=e>>>h|0,(f|0)!=(r|0););if(!z)
break A;if(r=G+73856|0,v&&H(i+13360|0,r,v),f=A[i+11696>>2],L(i+22064|0,0,256),G=f>>>2|0,f>>>0>=68)break Q;for(w0=r+v|0,h=f&-4,E=m?E&S:w,A[i+11824>>2]=E,A[i+11828>>
2]=E,A[i+11832>>2]=E,A[i+11836>>2]=E,A[c>>2]=0,A[c+4>>2]=0,A[c+8>>2]=0,A[c+12>>2]=0,A[c+16>>2]=0,A[c+20>>2]=0,A[c+24>>2]=0,A[c+28>>2]=0,A[i+12144>>2]=-1,A[i+12148>>
2]=-1,e=-1,A[i+12152>>2]=-1,l0=f&124;;){for(A[i+12156>>2]=e,g=0,r=256,s=0;;){n:{w:{I:{C=(i+12144|0)+s|0,e=A[C>>2];b:{if(e){if(e>>>0>=256)break b;break n}if(f=Y(
h,A[c+(g<<2)>>2]),f>>>0>v>>>0)break w;if(e=v-f|0,e>>>0<h>>>0)break I;u0(i+22064|0,G,g,f+(i+13360|0)|0,h),e=-1,A[C>>2]=-1}for(f=g<<2,X=f+c|0,D=f+r0|0;;){if(!k){k=
0;break n}b:{if(k=k-1|0,I=A[(i+12272|0)+(k<<2)>>2],f=J+(I^-1)|0,!f)break b;A[X>>2]=k,A[D>>2]=I;C:{if(e=Y(k,h),e>>>0<=v>>>0){if(I=v-e|0,I>>>0<h>>>0)break C;c0(i+
22064|0,G,g,e+(i+13360|0)|0,h),e=f;break b}u=u-16|0;Z:{if(n=e>>>0<=v>>>0,n){if(n)break Z;l()}l()}l()}u=u-16|0,h>>>0>I>>>0&&l(),l()}if(!(e>>>0>255))break}break n}
u=u-16|0,e>>>0<h>>>0&&l(),l()}u=u-16|0;w:{if(n=f>>>0<=v>>>0,n){if(n)break w;l()}l()}l()}if(g=g+1|0,A[C>>2]=e,r=e>>>0<r>>>0?e:r,s=s+4|0,(s|0)==16)break}if((r|0)!=
256){n:{if(b[i+11738|0]==1){for(g=A[i+11856>>2],s=A[i+11860>>2],C=A[i+11864>>2],e=0,X=A[i+11868>>2];f=A[i+11832>>2],D=A[i+11836>>2],I=A[i+11824>>2],p=A[i+11828>>
2],j=A[c+4>>2],A[P>>2]=A[c>>2],A[P+4>>2]=j,j=A[c+12>>2],A[P+8>>2]=A[c+8>>2],A[P+12>>2]=j,t[i+11936|0]=0,A[i+11888>>2]=I,A[i+11892>>2]=p,A[i+11896>>2]=f,A[i+11900>>
2]=D,f=A[i+22340>>2],A[i+11904>>2]=A[i+22336>>2],A[i+11908>>2]=f,f=A[i+22348>>2],A[i+11912>>2]=A[i+22344>>2],A[i+11916>>2]=f,D=e+g|0,A[i+11920>>2]=D,I=e+s|0,A[i+
11924>>2]=I,p=e+C|0,A[i+11928>>2]=p,j=e+X|0,A[i+11932>>2]=j,b[i+11738|0]==1&&(f=i+22320|0,L(f,0,512),b0=i+11888|0,k0=A0(i,q[i+11696>>2]<l0>>>0,4,b0),V(k0,b0+32|
0,2),$(k0,f,G),h0(i+22064|0,G,f,32)),f=A0(i,0,4,i+11888|0),A[i+22320>>2]=D,A[i+22324>>2]=I,A[i+22328>>2]=p,A[i+22332>>2]=j,V(f,i+22320|0,2),D=i+22064|0,e0(f,D,G),
$(f,D,G),e=e+1|0,(r|0)!=(e|0););break n}for(f=A[i+11836>>2],A[i+11896>>2]=A[i+11832>>2],A[i+11900>>2]=f,f=A[i+11828>>2],A[i+11888>>2]=A[i+11824>>2],A[i+11892>>2]=
f,f=A[c+4>>2],A[o>>2]=A[c>>2],A[o+4>>2]=f,f=A[c+12>>2],A[o+8>>2]=A[c+8>>2],A[o+12>>2]=f,A[B>>2]=0,A[B+4>>2]=0,A[B+8>>2]=0,A[B+12>>2]=0,e=0,t[i+22368|0]=0,f=i+22320|
0,H(f,i+11888|0,48),f=A0(i,0,4,f),g=A[i+11856>>2],s=A[i+11860>>2],C=A[i+11864>>2],X=A[i+11868>>2];A[i+11888>>2]=e+g,A[i+11892>>2]=e+s,A[i+11896>>2]=e+C,A[i+11900>>
2]=e+X,V(f,i+11888|0,2),D=i+22064|0,e0(f,D,G),$(f,D,G),e=e+1|0,(r|0)!=(e|0););}f=A[i+11860>>2],e=A[i+11864>>2],g=A[i+11868>>2],A[i+11856>>2]=A[i+11856>>2]+r,A[i+
11860>>2]=f+r,A[i+11864>>2]=e+r,A[i+11868>>2]=r+g,f=A[i+12148>>2],g=A[i+12152>>2],e=A[i+12156>>2]-r|0,A[i+12144>>2]=A[i+12144>>2]-r,A[i+12148>>2]=f-r,A[i+12152>>
2]=g-r;continue}break}if(A[i+12144>>2]=w0,A[i+12148>>2]=N,f=i+22320|0,L(f,0,256),A[i+11840>>2]=0,A[i+11844>>2]=1,A[i+11824>>2]=E,A[i+11828>>2]=E,A[i+11832>>2]=E,
A[i+11836>>2]=E,r=Y(U,o0),r>>>0>=8705)break F;if(e=A[i+11836>>2],A[i+11896>>2]=A[i+11832>>2],A[i+11900>>2]=e,e=A[i+11828>>2],A[i+11888>>2]=A[i+11824>>2],A[i+11892>>
2]=e,A[o>>2]=0,A[o+4>>2]=0,A[o+8>>2]=0,A[o+12>>2]=0,A[o+16>>2]=0,A[o+20>>2]=0,A[o+24>>2]=0,A[o+28>>2]=0,t[i+22112|0]=1,e=i+22064|0,H(e,i+11888|0,48),k=r,r=U>>>2|
0,m0(i,e,i+13360|0,k,f,r),M0(i,i+11824|0,i+12144|0,1,f,r),u0(f,r,0,i+11760|0,64),f=m+1|0,m=f,(f|0)==(O|0))break}if(!n0)break o;if(n=n-Q|0,n>>>0<Q>>>0)break D;if(Q){
for(n=Q+69760|0,a=Q>>>0>=64?64:Q,k=0,e=0;e=b[n+k|0]^b[(i+11760|0)+k|0]|e,f=k+1|0,k=f,(a|0)!=(f|0););if(k=0,e&255)break a}k=1}return u=i+22832|0,k|0}u=u-16|0,r>>>
0>8704&&l(),l()}u=u-16|0;o:{if(n=n>>>0>=Q>>>0,n){if(n)break o;l()}l()}l()}u=u-16|0,n>>>0<Q>>>0&&l(),l()}u=u-16|0,n>>>0<Q>>>0&&l(),l()}l()}u=u-16|0,f>>>0<Z>>>0&&
l(),l()}l()}l()}u=u-16|0,k>>>0>272&&l(),l()}u=u-16|0,G>>>0>16&&l(),l()}u=u-16|0;u:{if(n=r>>>0<=2048,n){if(n)break u;l()}l()}l()}u=u-16|0;c:{if(n=c>>>0>=M>>>0,n){
if(n)break c;l()}l()}l()}u=u-16|0,c>>>0>z>>>0&&l(),l()}u=u-16|0;t:{if(n=m>>>0>=U>>>0,n){if(n)break t;l()}l()}l()}u=u-16|0,o>>>0>16&&l(),l()}u=u-16|0,B>>>0>16&&l(),
l()}u=u-16|0,n>>>0<c>>>0&&l(),l()}u=u-16|0,y>>>0>64&&l(),l()}u=u-16|0,f>>>0<B>>>0&&l(),l()}u=u-16|0,e>>>0>k>>>0&&l(),l()}l()}u=u-16|0,a>>>0<c>>>0&&l(),l()}u=u-16|
0,a>>>0>131072&&l(),l()}u=u-16|0,n>>>0>4096&&l(),l()}u=u-16|0;i:{if(n=a>>>0>=G>>>0,n){if(n)break i;l()}l()}l()}u=u-16|0,U>>>0>64&&l(),l()}u=u-16|0,v>>>0>8704&&l(),
l()}function Q0(n,a,i,f,e,r){var k=0,c=0,o=0,w=0,h=0,B=0,v=0;if(r)for(h=(r<<2)+e|0,B=-1<<i^-1,v=f?i&31:0,r=0;;){A:{if(i>>>0<=k>>>0)break A;for(o=a>>>0<r>>>0?r:a;;){
if((r|0)!=(o|0)){if(w=b[n+r|0],c=f?w<<k|c:c<<8|w,r=r+1|0,k=k+8|0,k>>>0<i>>>0)continue;break A}break}u=u-16|0,l()}if(k=k-i|0,o=c>>>(f?0:k&31)|0,c=c>>>v|0,A[e>>2]=
o&B,e=e+4|0,(h|0)==(e|0))break}}function E0(n,a){var i=0,f=0,e=0,r=0,k=0,c=0,o=0,w=0;k=u-352|0,u=k,i=A[a+8>>2],f=A[a+12>>2],r=A[a+16>>2],A[n+11648>>2]=r,A[n+11652>>
2]=r,A[n+11656>>2]=r,A[n+11660>>2]=r,A[n+11664>>2]=f,A[n+11668>>2]=f,A[n+11672>>2]=f,A[n+11676>>2]=f,A[n+11680>>2]=i,A[n+11684>>2]=i,A[n+11688>>2]=i,A[n+11692>>
2]=i;A:{if(b[n+11738|0]!=1)break A;for(r=0,L(k+96|0,0,256),f=A[a>>2],i=A[a+4>>2];c0(k+96|0,16,e,f,i),e=e+1|0,(e|0)!=4;);for(;;){if(i=r<<4,e=i+n|0,f=i+(k+96|0)|0,
i=A[e+4>>2]==A[f+4>>2],((i?-2147483648:0)&(A[e+12>>2]==A[f+12>>2]?-2147483648:0))==-2147483648?e=((A[e>>2]==A[f>>2]?-2147483648:0)&(A[e+8>>2]==A[f+8>>2]?-2147483648:
0))==-2147483648:e=0,e){if(r=r+1|0,(r|0)!=16)continue;break A}break}H(n,k+96|0,256),f=13;e:{i:{r:{f:switch(b[n+11737|0]-1|0){default:if(A[n+11696>>2]==16)break r;
f=1;break;case 0:break i;case 1:break f}A[k+32>>2]=f;break e}A[k+32>>2]=1;break e}A[k+32>>2]=12}i=n+256|0,A[i>>2]=A[k+32>>2],A[i+4>>2]=4,A[i+24>>2]=0,A[i+28>>2]=
0,A[i+8>>2]=0,A[i+12>>2]=0,A[i+16>>2]=0}A:{if(f=A[n+272>>2],A[n+280>>2]==(0-f|0)&A[n+284>>2]==(0-((f|0)!=0)|0)){i=14,e=13,f=12,r=12;e:{i:switch(b[n+11737|0]-1|0){default:
if(e=1,A[n+11696>>2]==16){f=1,r=1;break e}i=3;break;case 0:break e;case 1:break i}f=e,r=i}for(e=n+256|0,w=k+16|0,A[k+16>>2]=f,A[k+20>>2]=r,A[k+24>>2]=0,A[k+28>>
2]=0,o=A[a+4>>2],f=0,r=256;;){if(A[e>>2]=A[(f<<2)+w>>2],A[e+4>>2]=4,A[e+24>>2]=0,A[e+28>>2]=0,A[e+8>>2]=0,A[e+12>>2]=0,A[e+16>>2]=0,c=A[n+11696>>2],o>>>0<c>>>0)
break A;if(f=f+1|0,i=k+32|0,y0(i,A[a>>2],c),g0(e,i,64),r=r+5696|0,e=r+n|0,(r|0)==11648)break}}u=k+352|0;return}u=u-16|0,o>>>0<c>>>0&&l(),l()}function c0(n,a,i,f,e){
var r=0;if(e=e>>>2|0,e=a>>>0>e>>>0?e:a,e)for(i=((i&3)<<2)+n|0,a=0;n=(a<<2)+f|0,n=b[n|0]|b[n+1|0]<<8|(b[n+2|0]<<16|b[n+3|0]<<24),r=n&16711935,A[i+(a<<4)>>2]=r<<24|
r>>>8|(n<<8|n>>>24)&16711935,a=a+1|0,(e|0)!=(a|0););}function h0(n,a,i,f){var e=0,r=0,k=0,c=0,o=0,w=0,h=0,B=0;if(r=a>>>0>f>>>0?f:a,r)for(f=0;a=f<<4,e=a+i|0,k=A[e+
4>>2],c=A[e+8>>2],o=A[e+12>>2],a=n+a|0,w=A[a+4>>2],h=A[a+8>>2],B=A[a+12>>2],A[a>>2]=A[a>>2]^A[e>>2],A[a+4>>2]=k^w,A[a+8>>2]=c^h,A[a+12>>2]=o^B,a=f+1|0,f=a,(a|0)!=
(r|0););}function M0(n,a,i,f,e,r){var k=0,c=0,o=0,w=0,h=0,B=0,v=0,g=0,G=0,Q=0,E=0,M=0,m=0,y=0,U=0,s=0,D=0,F=0,I=0,C=0,Z=0,J=0,P=0,z=0,d=0,j=0,W=0,X=0,p=0,O=0,S=0,
x=0;c=u-1088|0,u=c,L(c,0,512),g=r<<1;A:{e:{i:{r:{if(r>>>0<=16)for(E=A[a>>2],z=A[i+4>>2],k=r<<4,s=k+c|0,d=(f<<3)+i|0,M=r<<2,j=e+k|0,m=A[a+4>>2],y=A[a+8>>2],U=A[a+
12>>2],h=A[a+16>>2],D=A[a+20>>2],W=r<<3,X=k-16>>>4>>>0<r>>>0;;){if(f=0,k=i,B>>>0>=z>>>0)break r;for(;;){if(o=A[k+4>>2],o>>>0<B>>>0)break i;if(o=o-B|0,o>>>0<M>>>
0)break e;if(c0(s,r,f,A[k>>2]+B|0,M),f=f+1|0,k=k+8|0,(d|0)==(k|0))break}if(r)for(p=U&1,O=y&1,S=m&1,x=E&1,o=0,f=e;;){if(!X)break A;if(w=o<<4,k=w+s|0,F=A[k+12>>2],
I=A[f+12>>2],C=A[k+8>>2],G=A[f+8>>2],Z=A[k+4>>2],v=A[f+4>>2],J=A[k>>2],Q=A[f>>2],P=x?J^Q:0,w=c+w|0,A[w>>2]=Q^P,Q=S?Z^v:0,A[w+4>>2]=v^Q,v=G,G=O?G^C:0,A[w+8>>2]=v^
G,v=w,w=p?F^I:0,A[v+12>>2]=w^I,A[k>>2]=P^J,A[k+4>>2]=Q^Z,A[k+8>>2]=G^C,A[k+12>>2]=w^F,o=o+1|0,f=f+16|0,(j|0)==(f|0))break}E=E>>>1|0,A[a>>2]=E,m=m>>>1|0,A[a+4>>2]=
m,y=y>>>1|0,A[a+8>>2]=y,U=U>>>1|0,A[a+12>>2]=U,f=A[n+11744>>2],k=A[n+11740>>2],t[c+560|0]=k?3:2,f=k?f:0,A[c+512>>2]=f,A[c+516>>2]=f,A[c+520>>2]=f,A[c+524>>2]=f,
h=h+1|0,A[c+528>>2]=h,A[c+532>>2]=h,A[c+536>>2]=h,A[c+540>>2]=h,f=A[a+4>>2],A[c+544>>2]=A[a>>2],A[c+548>>2]=f,f=A[a+12>>2],A[c+552>>2]=A[a+8>>2],A[c+556>>2]=f,b[n+
11738|0]==1&&(f=c+576|0,L(f,0,512),k=c+512|0,o=A0(n,q[n+11696>>2]<W>>>0,D,k),V(o,k+32|0,2),$(o,f,g),h0(c,g,f,32)),k=c+512|0,f=A0(n,r>>>0<g>>>0,D,k),V(f,k+32|0,2),
e0(f,c,g),$(f,e,r),B=B+M|0}u=u-16|0,g>>>0>32&&l(),l()}u=c+1088|0;return}u=u-16|0;i:{if(n=o>>>0>=B>>>0,n){if(n)break i;l()}l()}l()}u=u-16|0,o>>>0<M>>>0&&l(),l()}
u=u-16|0,l()}function u0(n,a,i,f,e){var r=0,k=0;if(e=e>>>2|0,e=a>>>0>e>>>0?e:a,e)for(k=((i&3)<<2)+n|0,a=0;n=(a<<2)+f|0,i=A[k+(a<<4)>>2],r=i&16711935,i=r<<24|r>>>
8|(i<<8|i>>>24)&16711935,t[n|0]=i,t[n+1|0]=i>>>8,t[n+2|0]=i>>>16,t[n+3|0]=i>>>24,a=a+1|0,(e|0)!=(a|0););}function m0(n,a,i,f,e,r){var k=0,c=0,o=0,w=0,h=0,B=0,v=0;
c=u-41280|0,u=c,H(c,A0(n,1,1,a),5696),V(c,a+32|0,2);A:{if(!b[n+11738|0]){g0(c,i,f);break A}for(;h=c+5696|0,o=h+(k<<4)|0,A[o+8>>2]=0,A[o+12>>2]=0,A[o>>2]=0,A[o+4>>
2]=0,k=k+1|0,(k|0)!=2176;);for(n=A0(n,1,1,a),V(n,a+32|0,2),$(n,h,f>>>2|0),k=0;n=(c+40512|0)+(k<<4)|0,A[n+8>>2]=0,A[n+12>>2]=0,A[n>>2]=0,A[n+4>>2]=0,k=k+1|0,(k|0)!=
48;);if(k=0,n=(f>>>0)/192|0,h=((Y(n,192)|0)!=(f|0))+n|0,!h)break A;for(a=2176,n=c+5696|0;;){if(f>>>0>=k>>>0){if(B=c+40512|0,w=f-k|0,o=(w>>>0>=192?192:w)>>>2|0,c0(
B,o,0,i+k|0,w),w=a>>>0<o>>>0,v=w?0:o,a=a-v|0,w=w?0:n,h0(B,o,w||16,w?o:0),e0(c,B,o),U0(c),n=(v<<4)+n|0,k=k+192|0,h=h-1|0,h)continue;break A}break}u=u-16|0;e:{if(n=
f>>>0>=k>>>0,n){if(n)break e;l()}l()}l()}$(c,e,r),u=c+41280|0}function A0(n,a,i,f){var e=0,r=0,k=0,c=0,o=0,w=0;return e=u-112|0,u=e,a=Y(a,5696)+n|0,A[a+260>>2]=
i,i=A[n+11676>>2],A[e+40>>2]=A[n+11672>>2],A[e+44>>2]=i,i=A[n+11668>>2],A[e+32>>2]=A[n+11664>>2],A[e+36>>2]=i,i=A[n+11684>>2],A[e+48>>2]=A[n+11680>>2],A[e+52>>2]=
i,i=A[n+11692>>2],A[e+56>>2]=A[n+11688>>2],A[e+60>>2]=i,i=b[f+48|0],r=A[f+20>>2],A[e+96>>2]=A[f+16>>2],A[e+100>>2]=r,r=A[f+28>>2],A[e+104>>2]=A[f+24>>2],A[e+108>>
2]=r,r=T[f+34>>1],c=T[f+38>>1],o=T[f+42>>1],w=T[f+46>>1],k=A[n+11652>>2],A[e>>2]=A[n+11648>>2],A[e+4>>2]=k,k=A[n+11660>>2],A[e+8>>2]=A[n+11656>>2],A[e+12>>2]=k,
A[e+24>>2]=0,A[e+28>>2]=0,A[e+16>>2]=0,A[e+20>>2]=0,A[e+64>>2]=i,A[e+68>>2]=i,A[e+72>>2]=i,A[e+76>>2]=i,n=A[f+12>>2],A[e+88>>2]=A[f+8>>2],A[e+92>>2]=n,n=A[f+4>>
2],A[e+80>>2]=A[f>>2],A[e+84>>2]=n,n=A[a+264>>2],A[a+268>>2]=n,A[a+272>>2]=n,n=a+256|0,e0(n,e,7),A[a+268>>2]=A[a+272>>2],A[e>>2]=r,A[e+4>>2]=c,A[e+8>>2]=o,A[e+12>>
2]=w,V(n,e,2),A[a+268>>2]=A[a+272>>2],u=e+112|0,n}function V(n,a,i){var f=0,e=0,r=0,k=0,c=0;f=u-16|0,u=f,e=A[a+4>>2],r=A[a+8>>2],k=A[a+12>>2],c=A[a>>2],a=Y(i,24),
A[f>>2]=c<<a,A[f+4>>2]=e<<a,A[f+8>>2]=r<<a,A[f+12>>2]=k<<a,e0(n,f,1),A[n+16>>2]=(A[n+16>>2]+i|0)-4,u=f+16|0}function e0(n,a,i){var f=0,e=0,r=0,k=0,c=0,o=0,w=0,h=0,
B=0,v=0,g=0,G=0,Q=0;f=A[n+16>>2],e=f>>>2|0;A:{if(f>>>0<516){if(r=128-e|0,r>>>0<=i>>>0)break A;if(A[n+16>>2]=f+(i<<2),n=((e<<4)+n|0)+1088|0,e=f<<3&24,f=-1>>>e^-1,
r=A[n>>2]&f,o=f&A[n+4>>2],w=f&A[n+8>>2],h=f&A[n+12>>2],i)for(f=e^31;k=B<<4,c=k+a|0,v=A[c+4>>2],g=A[c+8>>2],G=A[c+12>>2],k=n+k|0,Q=r,r=A[c>>2],A[k>>2]=Q|r>>>e,A[k+
4>>2]=v>>>e|o,A[k+8>>2]=g>>>e|w,A[k+12>>2]=G>>>e|h,r=r<<1<<f,o=v<<1<<f,w=g<<1<<f,h=G<<1<<f,B=B+1|0,(B|0)!=(i|0););n=n+(i<<4)|0,A[n>>2]=r,A[n+4>>2]=o,A[n+8>>2]=w,
A[n+12>>2]=h;return}u=u-16|0;e:{if(n=e>>>0<=128,n){if(n)break e;l()}l()}l()}u=u-16|0,r>>>0<i+1>>>0&&l(),l()}function $(n,a,i){var f=0,e=0,r=0,k=0,c=0,o=0,w=0,h=0;
e=A[n+16>>2],r=e>>>2|0;A:{if(e>>>0<512){if(c=n+1088|0,f=c+(r<<4)|0,w=A[f+4>>2],o=A[f+8>>2],h=A[f+12>>2],k=e<<3,e=-1>>>k^-1,k=31<<(k&24^24),A[f>>2]=e&A[f>>2]|k,A[f+
4>>2]=k|e&w,A[f+8>>2]=k|e&o,A[f+12>>2]=k|e&h,e=r,f=r+1|0,r=f&7?(f&248)+8|0:f,e>>>0>=r>>>0|r>>>0>=129)break A;if(e=c+(r<<4)|0,(f|0)!=(r|0))for(f=c+(f<<4)|0;A[f+8>>
2]=0,A[f+12>>2]=0,A[f>>2]=0,A[f+4>>2]=0,f=f+16|0,(e|0)!=(f|0););for(f=e-12|0,k=A[f>>2],c=e-8|0,w=A[c>>2],o=e-4|0,h=A[o>>2],e=e-16|0,A[e>>2]=A[e>>2]|128,A[f>>2]=
k|128,A[c>>2]=w|128,A[o>>2]=h|128,f=0;s0(n,f,r,a,i),f=f+1|0,f>>>0<q[n+4>>2];);A[n+16>>2]=A[n+12>>2];return}u=u-16|0,l()}u=u-16|0;A:{e:{if(f>>>0<=128){if(r>>>0>128)
break e;if(f>>>0<=r>>>0)break A;l()}l()}l()}l()}function L0(n){n=n|0;var a=0,i=0;a=u-512|0,u=a;A:{if(n=n+3&-4,n>>>0<65537){if(L(a,0,512),i=n+7>>>2&65534,i>>>0>=
33)break A;$(204928,a,i),u0(a,i,0,4224,n),u=a+512|0;return}u=u-16|0,n>>>0>65536&&l(),l()}u=u-16|0,i>>>0>32&&l(),l()}function j0(n,a){n=n|0,a=a|0;var i=0,f=0,e=0,
r=0,k=0,c=0,o=0,w=0,h=0;c=u+-64|0,u=c;A:{e:{i:{r:{f:{if(n>>>0<4097){if(a>>>0>=131073)break f;if(e=3,b[3872]!=4||(o=b[3873],o>>>0>2)||(f=b[3874],f>>>0>2)||(r=b[3877],
i=b[3876],k=(r+(i>>>2|0)|0)-4|0,k>>>0>5|i&7|r>>>0>1))break i;e=(k<<2)+3664|0,r=b[e|0],k=b[e+1|0],w=b[e+2|0],h=b[e+3|0],e=3;k:switch(o|0){case 0:if((f|0)==2||b[3875]|
(f|0)!=2)break i;break r;case 1:break k;default:break i}if((f|0)==2)break r;break i}u=u-16|0,n>>>0>4096&&l(),l()}u=u-16|0,a>>>0>131072&&l(),l()}if(!o||(H(3928,3872,
40),e=2,f=i<<1,(f|0)!=(n|0))||(e=1,(Y(i,Y(w+1|0,h)+1|0)+Y(k,Y(i,r+(f|3)|0))|0)!=(a|0)))break i;if(a>>>0<i>>>0)break e;e=0,A[978]=14,A[979]=(Y(w,h)+7>>>3)+(Y(r,k-
1|0)+7>>>3)+(r+7>>>3),A[980]=0,A[981]=0,y0(c,69760,i);r:{f:{if(a=A[980],a>>>0<257){if(f=256-a|0,f>>>0<64)break f;H(a+3968|0,c,64),A[980]=a- -64;break r}break A}
u=u-16|0,f>>>0<64&&l(),l()}r:{f:{if(a=A[980],a>>>0<257){if(f=256-a|0,f>>>0<i>>>0)break f;i&&H(a+3968|0,73856,i),A[980]=a+i;break r}break A}u=u-16|0,i>>>0>f>>>0&&
l(),l()}f=i+69760|0,n=n-i|0;r:{f:{if(a=A[980],a>>>0<257){if(i=256-a|0,i>>>0<n>>>0)break f;n&&H(a+3968|0,f,n),A[980]=n+a;break r}break A}u=u-16|0,n>>>0>i>>>0&&l(),
l()}}return u=c- -64|0,e|0}u=u-16|0,a>>>0<i>>>0&&l(),l()}u=u-16|0;A:{if(n=a>>>0<=256,n){if(n)break A;l()}l()}l()}function y0(n,a,i){var f=0;f=u+-64|0,u=f,L(f,0,
64);A:{if(i>>>0<65){if(i&&H(f,a,i),(i|0)!=64)break A;u=u-16|0,l()}u=u-16|0,i>>>0>64&&l(),l()}t[i+f|0]=31,t[(i|31)+f|0]=128,H(n,f,64),u=f- -64|0}function W0(n){return n=
n|0,A[51232]=n,A[51233]=4,A[51238]=0,A[51239]=0,A[51234]=0,A[51235]=0,A[51236]=0,A[51233]=1,n-13>>>0<2|0}function K0(n){n=n|0,n>>>0>=65537&&(u=u-16|0,n>>>0>65536&&
l(),l()),g0(204928,4224,n)}function g0(n,a,i){var f=0,e=0,r=0,k=0,c=0,o=0;if(r=u-16|0,u=r,i)for(;;){if(c=i>>>0>=192?192:i,e=c&252,k=e+a|0,f=a,e)for(;e=b[f|0]|b[f+
1|0]<<8|(b[f+2|0]<<16|b[f+3|0]<<24),o=e&16711935,e=o<<24|o>>>8|(e<<8|e>>>24)&16711935,A[r>>2]=e,A[r+4>>2]=e,A[r+8>>2]=e,A[r+12>>2]=e,e0(n,r,1),f=f+4|0,(k|0)!=(f|
0););if(i=i-c|0,f=c&3,f)for(e=f+k|0;f=b[k|0],A[r>>2]=f,A[r+4>>2]=f,A[r+8>>2]=f,A[r+12>>2]=f,V(n,r,1),f=k+1|0,k=f,(f|0)!=(e|0););if(a=a+c|0,U0(n),!i)break}u=r+16|
0}function X0(){return 3872}function U0(n){var a=0,i=0,f=0,e=0,r=0,k=0,c=0;A:{if(a=A[n+16>>2],i=a>>>2|0,f=i&1073741816,f){for(t0[n+22>>1]=0,a=0;s0(n,a,f,0,a),a=
a+1|0,a>>>0<q[n+4>>2];);for(c=i&7,k=n+1088|0,a=0;;){if(i=a+f|0,i>>>0>=128)break A;if(i=k+(i<<4)|0,r=A[i+12>>2],e=k+(a<<4)|0,A[e+8>>2]=A[i+8>>2],A[e+12>>2]=r,r=A[i+
4>>2],A[e>>2]=A[i>>2],A[e+4>>2]=r,i=(a|0)==(c|0),a=a+1|0,!!i)break}a=f<<2,f=A[n+28>>2],i=A[n+24>>2]+a|0,f=a>>>0>i>>>0?f+1|0:f,A[n+24>>2]=i,A[n+28>>2]=f,a=A[n+16>>
2]-a|0,A[n+16>>2]=a}A[n+8>>2]=a,A[n+12>>2]=a;return}u=u-16|0,l()}function s0(n,a,i,f,e){var r=0,k=0,c=0,o=0,w=0,h=0,B=0,v=0,g=0,G=0,Q=0,E=0,M=0,m=0,y=0,U=0,s=0,
D=0,F=0,I=0,C=0,Z=0,J=0,P=0,z=0,d=0,j=0,W=0,X=0,p=0,O=0,S=0,x=0,N=0;r=u-176|0,u=r;A:{e:{i:{if(i>>>0<129){if(X=n+3136|0,G=a&3,k=((G<<6)+n|0)+32|0,a=n+1088|0,!f)break i;
H(r,k,64);r:{f:{if(A[n>>2]!=13){if(n=i<<4&3968,n)for(n=n+a|0;B0(a,8,G,r),a0(X,r,4),a=a+128|0,(n|0)!=(a|0););break f}if(n=A[n+16>>2],A[r+80>>2]=0,A[r+84>>2]=0,A[r+
88>>2]=0,A[r+92>>2]=0,A[r+160>>2]=0,A[r+164>>2]=0,A[r+168>>2]=0,A[r+172>>2]=0,n>>>0>511)break r;if(k=A[r+172>>2],i=n>>>2|0,n=(i<<4)+a|0,A[n+8>>2]=A[r+168>>2],A[n+
12>>2]=k,k=A[r+164>>2],A[n>>2]=A[r+160>>2],A[n+4>>2]=k,(i|0)==127)break A;for(k=A[r+172>>2],A[n+24>>2]=A[r+168>>2],A[n+28>>2]=k,k=A[r+164>>2],A[n+16>>2]=A[r+160>>
2],A[n+20>>2]=k,B0(a,i+2|0,G,r),H(r- -64|0,r,64),a0(X,r,(i|0)==8?2:4);n=c<<4,a=n+(r- -64|0)|0,k=b[a+1|0],w=b[a+2|0],h=b[a+3|0],o=b[a+4|0],B=b[a+5|0],v=b[a+6|0],
g=b[a+7|0],Q=b[a+8|0],E=b[a+9|0],M=b[a+10|0],m=b[a+11|0],y=b[a+12|0],U=b[a+13|0],s=b[a+14|0],D=b[a+15|0],n=n+r|0,F=b[n+1|0],I=b[n+2|0],C=b[n+3|0],Z=b[n+4|0],J=b[n+
5|0],P=b[n+6|0],W=b[n+7|0],z=b[n+8|0],d=b[n+9|0],j=b[n+10|0],p=b[n+11|0],O=b[n+12|0],S=b[n+13|0],x=b[n+14|0],N=b[n+15|0],t[n|0]=b[n|0]^b[a|0],t[n+1|0]=k^F,t[n+2|
0]=w^I,t[n+3|0]=h^C,t[n+4|0]=o^Z,t[n+5|0]=B^J,t[n+6|0]=v^P,t[n+7|0]=g^W,t[n+8|0]=Q^z,t[n+9|0]=E^d,t[n+10|0]=M^j,t[n+11|0]=m^p,t[n+12|0]=y^O,t[n+13|0]=U^S,t[n+14|
0]=s^x,t[n+15|0]=D^N,n=c+1|0,c=n,(n|0)!=4;);if((i|0)==8)break f;n=A[r+24>>2],a=A[r+28>>2],i=A[r+32>>2],c=A[r+36>>2],k=A[r+48>>2],w=A[r+52>>2],h=A[r+12>>2],A[r>>
2]=A[r+8>>2],A[r+4>>2]=h,A[r+8>>2]=n,A[r+12>>2]=a,A[r+16>>2]=i,A[r+20>>2]=c,A[r+24>>2]=k,A[r+28>>2]=w}if(A[r+136>>2]=0,A[r+140>>2]=0,A[r+128>>2]=0,A[r+132>>2]=0,
!e)break e;for(W=(e<<4)+f|0,h=0;;){if(!h|h&7||a0(X,r,4),z=h&3,!z){for(A[r+64>>2]=2384,n=(h<<2&16)+r|0,e=A[n+4>>2],c=A[n+8>>2],k=A[n+12>>2],i=A[r+64>>2],v=b[i+177|
0],g=b[i+178|0],Q=b[i+179|0],E=b[i+180|0],M=b[i+181|0],m=b[i+182|0],y=b[i+183|0],U=b[i+184|0],s=b[i+185|0],D=b[i+186|0],F=b[i+187|0],I=b[i+188|0],C=b[i+189|0],Z=
b[i+190|0],J=b[i+191|0],d=b[i+176|0],w=A[n>>2],t[r+64|0]=d&w,t[r+65|0]=v&w>>>8,t[r+66|0]=g&w>>>16,t[r+67|0]=Q&w>>>24,t[r+68|0]=e&E,t[r+69|0]=M&e>>>8,t[r+70|0]=m&
e>>>16,t[r+71|0]=y&e>>>24,t[r+72|0]=c&U,t[r+73|0]=s&c>>>8,t[r+74|0]=D&c>>>16,t[r+75|0]=F&c>>>24,t[r+76|0]=k&I,t[r+77|0]=C&k>>>8,t[r+78|0]=Z&k>>>16,t[r+79|0]=J&k>>>
24,n=r+144|0,B=i+32|0,P=r- -64|0,o=0,a=u-16|0,A[a+8>>2]=0,A[a+12>>2]=0,A[a>>2]=0,A[a+4>>2]=0;j=b[o+P|0],j>>>0<16&&(t[a+o|0]=b[B+j|0]),o=o+1|0,(o|0)!=16;);for(o=
A[a+12>>2],B=A[a+8>>2],t[n+8|0]=B,t[n+9|0]=B>>>8,t[n+10|0]=B>>>16,t[n+11|0]=B>>>24,t[n+12|0]=o,t[n+13|0]=o>>>8,t[n+14|0]=o>>>16,t[n+15|0]=o>>>24,o=A[a+4>>2],a=A[a>>
2],t[n|0]=a,t[n+1|0]=a>>>8,t[n+2|0]=a>>>16,t[n+3|0]=a>>>24,t[n+4|0]=o,t[n+5|0]=o>>>8,t[n+6|0]=o>>>16,t[n+7|0]=o>>>24,t[r+64|0]=d&w>>>4,t[r+65|0]=v&w>>>12,t[r+66|
0]=g&w>>>20,t[r+67|0]=Q&w>>>28,t[r+68|0]=E&e>>>4,t[r+69|0]=M&e>>>12,t[r+70|0]=m&e>>>20,t[r+71|0]=y&e>>>28,t[r+72|0]=U&c>>>4,t[r+73|0]=s&c>>>12,t[r+74|0]=D&c>>>20,
t[r+75|0]=F&c>>>28,t[r+76|0]=I&k>>>4,t[r+77|0]=C&k>>>12,t[r+78|0]=Z&k>>>20,t[r+79|0]=J&k>>>28,a=r+160|0,e=i+48|0,n=0,i=u-16|0,A[i+8>>2]=0,A[i+12>>2]=0,A[i>>2]=0,
A[i+4>>2]=0;c=b[n+P|0],c>>>0<16&&(t[n+i|0]=b[e+c|0]),n=n+1|0,(n|0)!=16;);for(n=a,a=A[i+12>>2],e=A[i+8>>2],t[n+8|0]=e,t[n+9|0]=e>>>8,t[n+10|0]=e>>>16,t[n+11|0]=e>>>
24,t[n+12|0]=a,t[n+13|0]=a>>>8,t[n+14|0]=a>>>16,t[n+15|0]=a>>>24,a=A[i+4>>2],i=A[i>>2],t[n|0]=i,t[n+1|0]=i>>>8,t[n+2|0]=i>>>16,t[n+3|0]=i>>>24,t[n+4|0]=a,t[n+5|
0]=a>>>8,t[n+6|0]=a>>>16,t[n+7|0]=a>>>24,o=b[r+144|0]^b[r+160|0]|(b[r+145|0]^b[r+161|0])<<8|(b[r+146|0]^b[r+162|0])<<16|(b[r+147|0]^b[r+163|0])<<24,B=b[r+148|0]^
b[r+164|0]|(b[r+149|0]^b[r+165|0])<<8|(b[r+150|0]^b[r+166|0])<<16|(b[r+151|0]^b[r+167|0])<<24,v=b[r+152|0]^b[r+168|0]|(b[r+153|0]^b[r+169|0])<<8|(b[r+154|0]^b[r+
170|0])<<16|(b[r+155|0]^b[r+171|0])<<24,g=b[r+156|0]^b[r+172|0]|(b[r+157|0]^b[r+173|0])<<8|(b[r+158|0]^b[r+174|0])<<16|(b[r+159|0]^b[r+175|0])<<24,c=0,a=0,i=0,e=
0,k=0;n=c<<3,w=24-n|0,a=(o>>>w&255)<<n|a,i=(B>>>w&255)<<n|i,e=(v>>>w&255)<<n|e,k=(g>>>w&255)<<n|k,n=c+1|0,c=n,(n|0)!=4;);A[r+128>>2]=a,A[r+132>>2]=i,A[r+136>>2]=
e,A[r+140>>2]=k}if(h=h+1|0,A[(G<<2)+f>>2]=A[(r+128|z<<2)>>2],n=f+16|0,f=n,(n|0)==(W|0))break}break e}break A}u=u-16|0,i>>>0>128&&l(),l()}i:{if(!(A[n+24>>2]|A[n+
28>>2])){r:{if(!G){if(i>>>0<16)break A;if(e=A[n+1328>>2],f=r- -64|0,L(f,0,64),e=e?256:128,e)for(e=a+e|0;B0(a,8,0,f),a0(2656,f,4),a=a+128|0,(e|0)!=(a|0););for(c=
3136;f=b[r+65|0],e=b[r+66|0],w=b[r+67|0],h=b[r+68|0],o=b[r+69|0],B=b[r+70|0],v=b[r+71|0],g=b[r+72|0],Q=b[r+73|0],E=b[r+74|0],M=b[r+75|0],m=b[r+76|0],y=b[r+77|0],
U=b[r+78|0],s=b[r+79|0],D=b[r+80|0],F=b[r+81|0],I=b[r+82|0],C=b[r+83|0],Z=b[r+84|0],J=b[r+85|0],P=b[r+86|0],W=b[r+87|0],z=b[r+88|0],d=b[r+89|0],j=b[r+90|0],p=b[r+
91|0],O=b[r+92|0],S=b[r+93|0],x=b[r+94|0],N=b[r+95|0],a=n+c|0,t[a|0]=b[r+64|0]^83,t[a+1|0]=f^83,t[a+2|0]=e^83,t[a+3|0]=w^83,t[a+4|0]=h^83,t[a+5|0]=o^83,t[a+6|0]=
B^83,t[a+7|0]=v^83,t[a+8|0]=g^83,t[a+9|0]=Q^83,t[a+10|0]=E^83,t[a+11|0]=M^83,t[a+12|0]=m^83,t[a+13|0]=y^83,t[a+14|0]=U^83,t[a+15|0]=s^83,t[a+16|0]=D^83,t[a+17|0]=
F^83,t[a+18|0]=I^83,t[a+19|0]=C^83,t[a+20|0]=Z^83,t[a+21|0]=J^83,t[a+22|0]=P^83,t[a+23|0]=W^83,t[a+24|0]=z^83,t[a+25|0]=d^83,t[a+26|0]=j^83,t[a+27|0]=p^83,t[a+28|
0]=O^83,t[a+29|0]=S^83,t[a+30|0]=x^83,t[a+31|0]=N^83,a0(2656,r- -64|0,4),c=c+32|0,(c|0)!=3776;);break r}if(i>>>0<=15)break i}i=i-16|0,L(k,0,64),a=n+1344|0}if(n=
i<<4&3968,n)for(n=n+a|0;B0(a,8,G,k),a0(X,k,4),a=a+128|0,(n|0)!=(a|0););break e}u=u-16|0;i:{if(n=i>>>0>=16,n){if(n)break i;l()}l()}l()}u=r+176|0;return}u=u-16|0,
l()}function B0(n,a,i,f){var e=0,r=0,k=0,c=0,o=0,w=0,h=0,B=0,v=0,g=0,G=0,Q=0,E=0,M=0,m=0,y=0,U=0,s=0,D=0,F=0,I=0,C=0,Z=0,J=0,P=0,z=0,d=0,j=0,W=0,X=0,p=0,O=0,S=0,
x=0,N=0,r0=0,n0=0,b0=0,k0=0,o0=0,w0=0,l0=0,D0=0,F0=0,I0=0,C0=0,Z0=0,J0=0;if(e=u-48|0,u=e,a=a>>>2|0,a)for(d=a>>>0>=4?4:a,j=i<<2;;){for(A[e+32>>2]=2384,c=A[e+32>>
2],a=((z<<6)+n|0)+j|0,o=A[a>>2],E=A[a+16>>2],G=A[a+32>>2],r=A[a+48>>2],Q=0,i=0,w=0,h=0,B=0;g=Q<<3,a=24-g|0,i=(o>>>a&255)<<g|i,w=(E>>>a&255)<<g|w,h=(G>>>a&255)<<
g|h,B=(r>>>a&255)<<g|B,a=Q+1|0,Q=a,(a|0)!=4;);for(M=b[c+177|0],m=b[c+178|0],y=b[c+179|0],U=b[c+180|0],s=b[c+181|0],D=b[c+182|0],F=b[c+183|0],I=b[c+184|0],C=b[c+
185|0],Z=b[c+186|0],J=b[c+187|0],P=b[c+188|0],g=b[c+189|0],Q=b[c+190|0],o=b[c+191|0],G=b[c+176|0],t[e+32|0]=G&i,t[e+33|0]=M&i>>>8,t[e+34|0]=m&i>>>16,t[e+35|0]=y&
i>>>24,t[e+36|0]=w&U,t[e+37|0]=s&w>>>8,t[e+38|0]=D&w>>>16,t[e+39|0]=F&w>>>24,t[e+40|0]=h&I,t[e+41|0]=C&h>>>8,t[e+42|0]=Z&h>>>16,t[e+43|0]=J&h>>>24,t[e+44|0]=B&P,
t[e+45|0]=g&B>>>8,t[e+46|0]=Q&B>>>16,t[e+47|0]=o&B>>>24,E=e+32|0,v=0,a=u-16|0,A[a+8>>2]=0,A[a+12>>2]=0,A[a>>2]=0,A[a+4>>2]=0;r=b[v+E|0],r>>>0<16&&(t[a+v|0]=b[r+
c|0]),v=v+1|0,(v|0)!=16;);for(v=A[a+12>>2],r=A[a+8>>2],t[e+8|0]=r,t[e+9|0]=r>>>8,t[e+10|0]=r>>>16,t[e+11|0]=r>>>24,t[e+12|0]=v,t[e+13|0]=v>>>8,t[e+14|0]=v>>>16,
t[e+15|0]=v>>>24,r=A[a+4>>2],a=A[a>>2],t[e|0]=a,t[e+1|0]=a>>>8,t[e+2|0]=a>>>16,t[e+3|0]=a>>>24,t[e+4|0]=r,t[e+5|0]=r>>>8,t[e+6|0]=r>>>16,t[e+7|0]=r>>>24,t[e+32|
0]=G&i>>>4,t[e+33|0]=M&i>>>12,t[e+34|0]=m&i>>>20,t[e+35|0]=y&i>>>28,t[e+36|0]=U&w>>>4,t[e+37|0]=s&w>>>12,t[e+38|0]=D&w>>>20,t[e+39|0]=F&w>>>28,t[e+40|0]=I&h>>>4,
t[e+41|0]=C&h>>>12,t[e+42|0]=Z&h>>>20,t[e+43|0]=J&h>>>28,t[e+44|0]=P&B>>>4,t[e+45|0]=g&B>>>12,t[e+46|0]=Q&B>>>20,t[e+47|0]=o&B>>>28,i=e+16|0,G=c+16|0,a=0,o=u-16|
0,r=o,A[r+8>>2]=0,A[r+12>>2]=0,A[r>>2]=0,A[r+4>>2]=0;r=b[a+E|0],r>>>0<16&&(t[a+o|0]=b[r+G|0]),a=a+1|0,(a|0)!=16;);if(r=A[o+12>>2],a=A[o+8>>2],t[i+8|0]=a,t[i+9|0]=
a>>>8,t[i+10|0]=a>>>16,t[i+11|0]=a>>>24,t[i+12|0]=r,t[i+13|0]=r>>>8,t[i+14|0]=r>>>16,t[i+15|0]=r>>>24,r=A[o+4>>2],a=A[o>>2],t[i|0]=a,t[i+1|0]=a>>>8,t[i+2|0]=a>>>
16,t[i+3|0]=a>>>24,t[i+4|0]=r,t[i+5|0]=r>>>8,t[i+6|0]=r>>>16,t[i+7|0]=r>>>24,W=b[e+1|0],X=b[e+17|0],p=b[e+2|0],O=b[e+18|0],S=b[e+3|0],x=b[e+19|0],N=b[e+4|0],r0=
b[e+20|0],n0=b[e+5|0],b0=b[e+21|0],k0=b[e+6|0],o0=b[e+22|0],w0=b[e+7|0],l0=b[e+23|0],D0=b[e+8|0],F0=b[e+24|0],I0=b[e+9|0],C0=b[e+25|0],Z0=b[e+10|0],J0=b[e+26|0],
c=b[e+11|0],w=b[e+27|0],h=b[e+12|0],B=b[e+28|0],v=b[e+13|0],M=b[e+29|0],m=b[e+14|0],y=b[e+30|0],U=b[e+15|0],s=b[e+31|0],k=(z<<4)+f|0,D=b[k+1|0],F=b[k+2|0],I=b[k+
3|0],C=b[k+4|0],Z=b[k+5|0],J=b[k+6|0],P=b[k+7|0],g=b[k+8|0],Q=b[k+9|0],o=b[k+10|0],E=b[k+11|0],G=b[k+12|0],r=b[k+13|0],i=b[k+14|0],a=b[k+15|0],t[k|0]=b[k|0]^(b[e|
0]^b[e+16|0]),t[k+1|0]=W^X^D,t[k+2|0]=p^O^F,t[k+3|0]=S^x^I,t[k+4|0]=N^r0^C,t[k+5|0]=n0^b0^Z,t[k+6|0]=k0^o0^J,t[k+7|0]=w0^l0^P,t[k+8|0]=D0^F0^g,t[k+9|0]=I0^C0^Q,
t[k+10|0]=Z0^J0^o,t[k+11|0]=c^w^E,t[k+12|0]=h^B^G,t[k+13|0]=v^M^r,t[k+14|0]=m^y^i,t[k+15|0]=U^s^a,a=z+1|0,z=a,(a|0)==(d|0))break}u=e+48|0}function a0(n,a,i){var f=0,
e=0,r=0,k=0,c=0,o=0,w=0,h=0,B=0,v=0,g=0,G=0,Q=0,E=0,M=0,m=0,y=0,U=0,s=0,D=0,F=0,I=0,C=0,Z=0,J=0,P=0,z=0,d=0;for(e=u-32|0,A[e>>2]=2384,s=i<<1,C=i-1|0;;){for(Z=(Y(
s,U)<<4)+n|0,w=0;r=((w&C)<<4)+a|0,h=b[r|0],c=b[r+1|0],k=b[r+2|0],o=b[r+3|0],v=b[r+4|0],B=b[r+5|0],g=b[r+6|0],G=b[r+7|0],Q=b[r+8|0],E=b[r+9|0],M=b[r+10|0],m=b[r+
11|0],y=b[r+12|0],D=b[r+13|0],F=b[r+14|0],I=b[r+15|0],f=(w<<4)+Z|0,J=A[f>>2],P=A[f+4>>2],z=A[f+8>>2],d=A[f+12>>2],A[e>>2]=0,A[e+4>>2]=0,A[e+8>>2]=0,A[e+12>>2]=0,
A[e+16>>2]=0,A[e+20>>2]=0,A[e+24>>2]=0,A[e+28>>2]=0,f=b[h+1873|0],t[e|0]=b[h+1617|0],t[e+16|0]=f,f=b[B+1873|0],t[e+1|0]=b[B+1617|0],t[e+17|0]=f,f=b[M+1873|0],t[e+
2|0]=b[M+1617|0],t[e+18|0]=f,f=b[I+1873|0],t[e+3|0]=b[I+1617|0],t[e+19|0]=f,f=b[v+1873|0],t[e+4|0]=b[v+1617|0],t[e+20|0]=f,f=b[E+1873|0],t[e+5|0]=b[E+1617|0],t[e+
21|0]=f,f=b[F+1873|0],t[e+6|0]=b[F+1617|0],t[e+22|0]=f,f=b[o+1873|0],t[e+7|0]=b[o+1617|0],t[e+23|0]=f,f=b[Q+1873|0],t[e+8|0]=b[Q+1617|0],t[e+24|0]=f,f=b[D+1873|
0],t[e+9|0]=b[D+1617|0],t[e+25|0]=f,f=b[k+1873|0],t[e+10|0]=b[k+1617|0],t[e+26|0]=f,f=b[G+1873|0],t[e+11|0]=b[G+1617|0],t[e+27|0]=f,f=b[y+1873|0],t[e+12|0]=b[y+
1617|0],t[e+28|0]=f,f=b[c+1873|0],t[e+13|0]=b[c+1617|0],t[e+29|0]=f,f=b[g+1873|0],t[e+14|0]=b[g+1617|0],t[e+30|0]=f,f=b[m+1873|0],t[e+15|0]=b[m+1617|0],t[e+31|0]=
f,f=A[e+4>>2],h=A[e+8>>2],c=A[e+12>>2],v=A[e+20>>2],B=A[e+24>>2],g=A[e+28>>2],k=A[e>>2],o=A[e+16>>2]^(k<<24|k>>>8),A[r>>2]=(o<<24|o>>>8)^(k<<8|k>>>24)^J^o,k=v^(f<<
24|f>>>8),A[r+4>>2]=(k<<24|k>>>8)^(f<<8|f>>>24)^P^k,f=B^(h<<24|h>>>8),A[r+8>>2]=(f<<24|f>>>8)^(h<<8|h>>>24)^z^f,f=r,r=g^(c<<24|c>>>8),A[f+12>>2]=(r<<24|r>>>8)^(c<<
8|c>>>24)^d^r,w=w+1|0,(s|0)!=(w|0););if(k=A[a+8>>2],B=A[a+12>>2],r=A[a+16>>2],w=A[a+20>>2],o=A[a+24>>2],g=A[a+28>>2],f=A[a+4>>2],A[a>>2]=A[a>>2],A[a+4>>2]=r,h=f,
A[a+8>>2]=f,c=w,A[a+12>>2]=c,A[a+16>>2]=k,A[a+20>>2]=o,A[a+24>>2]=B,(i|0)==4&&(k=A[a+32>>2],r=A[a+36>>2],G=A[a+40>>2],Q=A[a+44>>2],o=A[a+48>>2],w=A[a+52>>2],E=A[a+
56>>2],M=A[a+60>>2],v=A[a>>2],f=A[a+4>>2],m=A[a+20>>2],y=A[a+16>>2],A[a+48>>2]=y,A[a+52>>2]=G,A[a+56>>2]=m,A[a+60>>2]=E,A[a>>2]=B,A[a+4>>2]=Q,A[a+8>>2]=g,A[a+12>>
2]=M,A[a+16>>2]=k,A[a+20>>2]=v,A[a+24>>2]=o,A[a+28>>2]=f,A[a+32>>2]=r,A[a+36>>2]=h,A[a+40>>2]=w,A[a+44>>2]=c),U=U+1|0,(U|0)==5)break}}f0=b,P0(R);function q0(){return K.
byteLength>>16}return{memory:Object.create(Object.prototype,{grow:{},buffer:{get:function(){return K}}}),check:d0,finish:L0,plan:j0,start:W0,update:K0,window:X0}}
return Y0({})}
