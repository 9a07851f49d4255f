export default function(){for(var r0,_=new Uint8Array(123),i0=25;i0>=0;--i0)_[48+i0]=52+i0,_[65+i0]=i0,_[97+i0]=26+i0;_[43]=62,_[47]=63;function D0(T,H,t){for(var w0,
A,b=0,V=H,q=t.length,g0=H+(q*3>>2)-(t[q-2]=="=")-(t[q-1]=="=");b<q;b+=4)w0=_[t.charCodeAt(b+1)],A=_[t.charCodeAt(b+2)],T[V++]=_[t.charCodeAt(b)]<<2|w0>>4,V<g0&&
(T[V++]=w0<<4|A>>2),V<g0&&(T[V++]=A<<6|_[t.charCodeAt(b+3)]);return T}function p0(T){D0(r0,1024,"FnNsaWNlIGluZGV4IHN0YXJ0cyBhdCDADSBidXQgZW5kcyBhdCDAACBpbmRleCB\
vdXQgb2YgYm91bmRzOiB0aGUgbGVuIGlzIMASIGJ1dCB0aGUgaW5kZXggaXMgwAAScmFuZ2Ugc3RhcnQgaW5kZXggwCIgb3V0IG9mIHJhbmdlIGZvciBzbGljZSBvZiBsZW5ndGggwAAQcmFuZ2UgZW5kIGluZGV\
4IMAiIG91dCBvZiByYW5nZSBmb3Igc2xpY2Ugb2YgbGVuZ3RoIMAAY29yZS9zcmMvc3BoaW5jcy92ZXJpZnkucnMAY29yZS9zcmMvdmVyaWZ5LnJzAGNvcmUvc3JjL3NwaGluY3MvZGlnZXN0LnJzAGNvcmUvc3J\
jL3NwaGluY3MvZm9ycy5ycwBjb3JlL3NyYy9vdHMvY2hhaW5zLnJzAGNvcmUvc3JjL3RyZWUvcGF0aC5ycwBjb3JlL3NyYy9zcGhpbmNzL2hhc2hpbmcucnMAY29yZS9zcmMvb3RzL2VuY29kaW5nLnJzAGNvcmU\
vc3JjL2hhc2gvbW9kLnJzAGNvcmUvc3JjL2hhc2gvaGFyYWthL21vZC5ycwB2ZXJpZmllci9zcmMvbGliLnJzAMQFAAATAAAANgAAADEAAADEBQAAEwAAAFsAAAAcAAAAxAUAABMAAABbAAAAQAAAAMQFAAATAAA\
ARAAAADIAAADEBQAAEwAAAEQAAABLAAAAxAUAABMAAABpAAAAGQAAAGNhbGxlZCBgT3B0aW9uOjp1bndyYXAoKWAgb24gYSBgTm9uZWAgdmFsdWVhdHRlbXB0IHRvIGRpdmlkZSBieSB6ZXJvAO1/UappLsO8Fkc\
4hNX7klLXLL9m6dHMEbTLxCAQ05wwDx2Fj5NPpXGQCadg9s1rDVBDA0Zc7nv+5/mLY9AhAjfeNomtgS1LeK/ADJ1MithYtqmkNGSG/T59NXMYRDIxPSo78bUOHpnWdRMSYQvcsm9I/L52xubJ4qxFKegfTXRf31b\
CSigF5dSDW+OaK+sbaLqMJLeR2s9+efOgJXxwiGWhBBSigp9UQd16zjMi7zxVq+TF2dteufSXnmeNBm29Cv/yCHebx44aQCMZs3KVXQf4qCbSFVNZbPcnL0KwTjk6wfVJ+uxayOGmmBw/6q6WYpTwV7G44ICHF2o\
BbqO7ygBWs+3W3l4Iu22AM4hlO+Wg8sn2okh7dD6UJ1v45OxDHHwPUuo/r6oVcvU9K9CuSes3nk1aBhut/+6s9GahIpdPB5VjhUwTseASRTGZ4i6OGAObcAI1H7K6JNiCy82LxvdAfoNOpkKHKAupc/FikB1X/Gg\
sRsw0sCpfFw2SmDjRS92+0mvXxHm/21XwyprfhgQyp+bZqBk5aToUbjz+z7nvtB76+QEOKQlKd+NRb8Et8wyjgVTDkX9HIdR4fYnAYbglzi+cEBYwXNO1EcdYttxTdkFxNiB6whoKq4REinXppJ+dJuGMj2pn513\
VYAXI+7xsWWRQpb2WxbeT2o0j6P0xBQAAFgAAAGEAAAAbAAAAMQUAABYAAABqAAAAMgAAADEFAAAWAAAAagAAAEEAAAAxBQAAFgAAAHkAAAAuAAAAMQUAABYAAAB5AAAAPQAAAHoFAAAYAAAAOAAAAB4AAAB6BQA\
AGAAAADgAAAA6AAAAegUAABgAAAA4AAAALQAAAHoFAAAYAAAAKQAAACIAAAB6BQAAGAAAABYAAAAoAAAAkwUAABQAAAAYAQAAHwAAAJMFAAAUAAAAOgEAABoAAACTBQAAFAAAAEUBAAATAAAAkwUAABQAAACEAAA\
AJAAAAJMFAAAUAAAAhAAAAD4AAACTBQAAFAAAANsAAAAhAAAAAAAAAAAB2tsZGMPCERDLyggJ0tMAPrqEMgyItou1MQ+5hwM9AAHh4FxdvbwMDe3sUFGxsAAJqKGKgyIrbGXEzebvTkcADiM8uagfETKLt5SmmoU\
tAFwTMY7wIn5t49LBrJ2/TwCmtS1/QZg+i/TZbOfKUhMABqnGMFlvacDwNp9fmfavgAEJDg0LBwYPAgwFCgQDCIADCAEEDgkKAgYHDw0MBQsABQoPBAkOAwgNAgcMAQYLDw8PDw8PDw8PDw8PDw8PD6gFAAAbAAA\
AjAAAACQAAACoBQAAGwAAAJIAAAAwAAAAqAUAABsAAAB7AAAABgAAAKgFAAAbAAAAewAAABUAAACoBQAAGwAAAG8AAAA3AAAA7y/Z/W688oaY6umTaeXBkK+sQjp7EYDCEWK1yVFFGBJ054k12++JOffBtITgBon\
O9bKVZ7FUtZZCsi87k5sXgXjlx45l44L1Eng/cCBcOSAvSxMjWc+E0Z4N5gmC45s3p4OyH9orYIrU7TuNugswGR2ZKL6KZ4wZkeIhsVzE8PmCw81MIQseWEA2G5NvAGioDDeIa7JhIpXC457NwY/XZVP3rdE7Eon\
LjzKv/0yZ4oYT4O9X+zSpqj9HCAah9EqlzTW3+TuypYG3IicRIzVFB4K3EJawbBcNFLhxd3iIY7+hWHPu+lMljMFTS6vJcUqxWD1IK4souPSy7n3vxY2J6D5SzQLjO/hMnvpPoH+pHI8R7NdtxIO0Fa9cG9pa5ds\
BKS1mrYTnMNm6StfoMHkhlBz/1RRBPLHhlsoRM98kMjxF5G1ITkyX05obTjPGPI8P0bdR8N1n3j0nKW6wSN8bHl23MyCL0UkD7mKavcoB25bsrCMos6ZM4O7VSYrcD6s+szyH4fN1dKu6p9faMaOWuvbKmq7d1oa\
IrYORknP9oB7hoyE3iTKNCidP/d+r2rXSfq8bTUxIp9In7AYXr5Sg41aConLvkNPvqUBzEW66EVjrK7UdT2yEuCMMnX5fy78gxNSB24SIWUnu2h9T/VuC4V+5ewBUl5bYqFtAJWN6XW7HIdE91wZaqMn5JY2JXd6\
wu0X9O3O1dMmZe0bMxguWr62umBT1np+wFja7jJUTls4GsZe9fE84usZGSCBgha0q9Po0A6zuIbgQibVMRi1Aac+35jP4CephjqwHp6Z6XrA5T6FwgFQ+6yMON5ff2utiY+/yQGdVF6rJAviJiOIQ/agFAAAbAAA\
AGwAAAAoAAACoBQAAGwAAABwAAAAFAAAASAUAABUAAABeAAAAKAAAAEgFAAAVAAAAGQAAAC4AAABIBQAAFQAAACEAAAAlAAAASAUAABUAAAAdAAAALAAAAEgFAAAVAAAAHQAAADYAAABIBQAAFQAAAEsAAAAgAAA\
ASAUAABUAAAA9AAAAMwAAAEgFAAAVAAAAQAAAADAAAADqBAAAEgAAACMAAAATAAAA6gQAABIAAAAjAAAAMQAAABgFAAAYAAAAFwAAACgAAAAYBQAAGAAAACwAAABdAAAAGAUAABgAAAAbAAAAQAAAABgFAAAYAAA\
AJwAAACwAAAAYBQAAGAAAACcAAABCAAAAGAUAABgAAAAgAAAAIgAAABgFAAAYAAAAIAAAAEEAAAAYBQAAGAAAACIAAAAaAAAA/QQAABoAAABdAAAAPAAAAAkHDA4DFgYhCQcOEQMWCCEICA4WBBEJI88EAAAaAAA\
ARAAAACMAAADPBAAAGgAAAEQAAAAsAAAAzwQAABoAAABEAAAARQAAAM8EAAAaAAAARwAAABsAAADPBAAAGgAAAB0AAAAqAAAAzwQAABoAAABSAAAAKgAAAM8EAAAaAAAAaAAAAEYAAADPBAAAGgAAAGgAAABLAAA\
AzwQAABoAAAA0AAAAPAAAAM8EAAAaAAAANQAAACgAAABtaWQgPiBsZW4AAABeBQAAGwAAAMIAAABO")}function N(T,H,t){if(T=T>>>0,t=t>>>0,T+t>r0.length)throw"trap: invalid memory.fi\
ll";r0.fill(H,T,T+t)}function h(){throw new Error("abort")}function O(T,H,t){r0.copyWithin(T,H,H+t)}function J0(T){var H=new ArrayBuffer(458752),t=new Int8Array(
H),w0=new Int16Array(H),A=new Int32Array(H),b=new Uint8Array(H),V=new Uint16Array(H),q=new Uint32Array(H),g0=new Float32Array(H),j0=new Float64Array(H),d=Math.imul,
X0=Math.fround,x0=Math.abs,L0=Math.clz32,O0=Math.min,K0=Math.max,z0=Math.floor,R0=Math.ceil,V0=Math.trunc,q0=Math.sqrt,o=407264,M0=0;function W0(n,r){n=n|0,r=r|
0;var i=0,e=0,a=0,f=0,k=0,c=0,u=0,w=0,B=0,l=0,g=0,v=0,M=0,G=0,Q=0,m=0,s=0,E=0,C=0,I=0,F=0,Y=0,y=0,U=0,Z=0,D=0,p=0,J=0,L=0,W=0,S=0,P=0,j=0,X=0,x=0,K=0,R=0,f0=0,k0=0,
t0=0,c0=0,o0=0,u0=0;i=o-28464|0,o=i;A:{e:{i:{f:{if(n>>>0<4097){if(r>>>0<131073){a:{b:{h:{B:{l:{g:{v:{M:{G:{Q:{m:{s:{E:{k:{C:{t:{c:{I:{F:{Y:{o:{y:{u=0;u:{if(b[3904]!=
4)break u;if(e=b[3905],e>>>0>2||(C=b[3906],C>>>0>2)||(u=b[3909],G=b[3908],c=(u+(G>>>2|0)|0)-4|0,c>>>0>5|G&7|u>>>0>1))break a;Z=b[3907],k=(Z|0)!=0,u=(c<<2)+3680|
0,L=b[u|0],v=b[u+1|0],D=b[u+2|0],p=b[u+3|0];r:switch(e|0){case 0:if((C|0)==2||(k=0,Z))break a;break;case 1:break r;default:break a}if(A[i+17392>>2]=G,A[i+17396>>
2]=16,U=G<<1|3,A[i+17400>>2]=U,A[i+17404>>2]=L,A[i+17408>>2]=v,A[i+17412>>2]=D,A[i+17416>>2]=p,A[i+17420>>2]=0,A[i+17424>>2]=0,A[i+17428>>2]=0,t[i+17432|0]=e,t[i+
17433|0]=C,t[i+17434|0]=k,A[i+17436>>2]=0,N(i,0,17392),N(i+17456|0,0,64),w=A[i+17392>>2],w>>>0>r>>>0&&(o=o-16|0,r>>>0<w>>>0&&h(),h()),a=b[i+17432|0],u=A[i+17404>>
2],C=d(u,A[i+17408>>2]-1|0),e=A[i+17416>>2],c=A[i+17412>>2],l=(C+(d(e,c)+7&-8)|0)+7&-8,Z=h0(4256,65536,l-C|0,C),C=M0,u=h0(4256,65536,((u+l|0)+7&-8)-u|0,u),f=i+18608|
0,N(f,0,256),e>>>0>=65)break G;l=(e<<2)+f|0;r:{w:{if(!a){if(!e)break r;for(e=0;A[f>>2]=h0(4256,65536,d(e,c),c),e=e+1|0,a=f+4|0,f=a,(a|0)!=(l|0););break w}if(!e)
break r;for(B=c&31,s=-1<<c^-1,k=i+18608|0,e=0,a=0,f=0;;){if(e>>>0<c>>>0)for(Q=f>>>0<=65536?65536:f;;){if((f|0)==(Q|0))break Q;if(a=b[f+4256|0]<<e|a,f=f+1|0,e=e+
8|0,!(c>>>0>e>>>0))break}if(e=e-c|0,A[k>>2]=a&s,a=a>>>B|0,k=k+4|0,(l|0)==(k|0))break}}for(c=c&31,f=i+18608|0,e=0;A[f>>2]=A[f>>2]+(e<<c),e=e+1|0,f=f+4|0,(l|0)!=(f|
0););}if(c=i+18608|0,O(i+27312|0,c,256),A[i+27568>>2]=Z,A[i+27572>>2]=C,A[i+27576>>2]=u,A[i+27580>>2]=0,n>>>0<w>>>0)break m;if(A[i+18608>>2]=69792,A[i+18612>>2]=
w,A[i+18616>>2]=Z,A[i+18620>>2]=C,e=0,A[i+18624>>2]=0,G0(i,c),l=A[i+17392>>2],Q=A[i+17416>>2],a=A[i+17412>>2],N(c,0,2048),N(i+27824|0,0,256),N(i+28080|0,0,256),
f=l>>>2|0,l>>>0>=68)break s;for(g=r-w|0,E=w+73888|0,B=d(l,a+1|0),A[i+17436>>2]=1,A[i+17440>>2]=u;c=(i+28336|0)+(e<<3)|0,A[c>>2]=E,A[c+4>>2]=g,e=e+1|0,(e|0)!=4;)
;if(Q)for(c=i+28416|0,m=i+28432|0,F=d(a,l),j=l&124,s=Q-1|0,k=0;;){if((k|0)==64)break E;for(X=s>>>0>=3?3:s,w=(i+27312|0)+(k<<2)|0,e=w,a=A[e+12>>2],A[i+28376>>2]=
A[e+8>>2],A[i+28380>>2]=a,a=A[e+4>>2],A[i+28368>>2]=A[e>>2],A[i+28372>>2]=a,e=0,A[i+28384>>2]=0,a=Q+(k^-1)|0,M=(a>>>0>=3?3:a)+1|0,A[i+28388>>2]=M,a=i+28336|0,x=
a+(M<<3)|0;;){if(I=d(B,e+k|0),I>>>0>g>>>0)break k;if(J=g-I|0,J>>>0<B>>>0)break C;if(J=i+27824|0,I=E+I|0,n0(J,f,e,I,B),B>>>0<l>>>0)break t;if(e=e+1|0,A[a>>2]=l+I,
A[a+4>>2]=F,a=a+8|0,(x|0)==(a|0))break}for(A[i+28448>>2]=3,A[i+28400>>2]=u,A[i+28404>>2]=u,A[i+28408>>2]=u,A[i+28412>>2]=u,A[c>>2]=0,A[c+4>>2]=0,A[c+8>>2]=0,A[c+
12>>2]=0,e=w,w=A[e+4>>2],A[m>>2]=A[e>>2],A[m+4>>2]=w,w=A[e+12>>2],A[m+8>>2]=A[e+8>>2],A[m+12>>2]=w,b[i+17434|0]==1&&(e=i+17520|0,N(e,0,512),w=i+28400|0,a=A0(i,j>>>
0>q[i+17392>>2],M,w),z(a,w+32|0,2),$(a,e,f),B0(J,f,e,32)),w=i+28400|0,e=A0(i,0,M,w),z(e,w+32|0,2),e0(e,i+27824|0,f),a=e,e=i+28080|0,$(a,e,f),Q0(i,i+28368|0,i+28336|
0,M,e,f),e=0;;){if(w=d(l,e+k|0),w>>>0>=2049)break c;if(a=2048-w|0,a>>>0<l>>>0)break I;if(b0(i+28080|0,f,e,w+(i+18608|0)|0,l),w=(e|0)!=(X|0),e=e+1|0,!w)break}if(s=
s-4|0,k=k+4|0,!(Q>>>0>k>>>0))break}if(A[i+17436>>2]=0,A[i+17568>>2]=4,A[i+17520>>2]=u,A[i+17524>>2]=u,A[i+17528>>2]=u,A[i+17532>>2]=u,e=i+17536|0,A[e>>2]=0,A[e+
4>>2]=0,A[e+8>>2]=0,A[e+12>>2]=0,A[e+16>>2]=0,A[e+20>>2]=0,A[e+24>>2]=0,A[e+28>>2]=0,e=d(l,Q),e>>>0>=2049)break F;for(a=e,e=i+28080|0,m0(i,i+17520|0,i+18608|0,a,
e,f),b0(e,f,0,i+17456|0,64),j=v>>>0<=1?1:v,w=L&63,X=-1<<L^-1,x=d(d(p,D+1|0)+1|0,G),D=d(L+U|0,G),J=d(G,L),B=i+28416|0,k0=i+28432|0,c=i+27840|0,p=i+27328|0,l=i+27856|
0,Q=d(G,U),t0=Q>>>0<8705,s=0;;){if(m=x+d(s,D)|0,m>>>0>r>>>0)break f;if(e=r-m|0,e>>>0<D>>>0)break g;if(Q>>>0>D>>>0)break v;if(K=n>>>0>=G>>>0,!K)break M;if(A[i+28368>>
2]=69792,A[i+28372>>2]=G,k=Z,e=d(s-1|0,L),a=e&31,(e&63)>>>0>=32?(e=0,E=C>>>a|0):(e=C>>>a|0,E=((1<<a)-1&C)<<32-a|k>>>a),f=E,a=w&31,(w&63)>>>0>=32?(k=0,e=e>>>a|0):
(k=e>>>a|0,e=((1<<a)-1&e)<<32-a|f>>>a),A[i+28376>>2]=s?e:Z,A[i+28380>>2]=s?k:C,A[i+28384>>2]=s,I=A[i+17392>>2],c0=A[i+17400>>2],a=i+17520|0,N(a,0,1088),N(i+18608|
0,0,8704),G0(i,i+28368|0),I>>>0>64)break i;if(f=A[i+17400>>2],f>>>0>=273)break h;if(U=A[i+17396>>2],e=U,g=e?31-L0(e-1^e)|0:32,!g)break l;if(F=I<<3,M=(F>>>0)/(g>>>
0)|0,M>>>0>f>>>0)break B;if(v=(M<<2)+a|0,e=0,k=0,g>>>0<=F>>>0){for(;A[a>>2]=h0(i+17456|0,I,d(k,g),g),k=k+1|0,a=a+4|0,(v|0)!=(a|0););for(a=0;e=(U+(A[(i+17520|0)+
(a<<2)>>2]^-1)|0)+e|0,a=a+1|0,(M|0)!=(a|0););}if((f|0)!=(M|0))for(a=v+(f-M<<2)|0,k=U-1|0,g=g&31;a=a-4|0,A[a>>2]=e&k,e=e>>>g|0,(a|0)!=(v|0););if(!t0)break e;if(e=
m+73888|0,Q&&O(i+18608|0,e,Q),a=A[i+17392>>2],N(i+28080|0,0,256),g=a>>>2|0,a>>>0>=68)break b;for(o0=e+Q|0,m=a&-4,M=s?E&X:u,A[i+28400>>2]=M,A[i+28404>>2]=M,A[i+28408>>
2]=M,A[i+28412>>2]=M,A[B>>2]=0,A[B+4>>2]=0,A[B+8>>2]=0,A[B+12>>2]=0,A[B+16>>2]=0,A[B+20>>2]=0,A[B+24>>2]=0,A[B+28>>2]=0,A[i+28336>>2]=-1,A[i+28340>>2]=-1,e=-1,A[i+
28344>>2]=-1,u0=a&124;;){for(A[i+28348>>2]=e,v=0,k=256,E=0;;){r:{w:{F=(i+28336|0)+E|0,e=A[F>>2];n:{if(e){if(e>>>0>=256)break n;break r}if(e=d(m,A[B+(v<<2)>>2]),
e>>>0>Q>>>0)break A;if(a=Q-e|0,a>>>0<m>>>0)break w;b0(i+28080|0,g,v,e+(i+18608|0)|0,m),e=-1,A[F>>2]=-1}for(a=v<<2,S=a+B|0,Y=a+k0|0;;){if(!f){f=0;break r}n:{if(f=
f-1|0,y=A[(i+17520|0)+(f<<2)>>2],a=U+(y^-1)|0,!a)break n;A[S>>2]=f,A[Y>>2]=y;U:{if(e=d(f,m),e>>>0<=Q>>>0){if(y=Q-e|0,y>>>0<m>>>0)break U;n0(i+28080|0,g,v,e+(i+18608|
0)|0,m),e=a;break n}break A}o=o-16|0,m>>>0>y>>>0&&h(),h()}if(!(e>>>0>255))break}break r}o=o-16|0,a>>>0<m>>>0&&h(),h()}if(v=v+1|0,A[F>>2]=e,k=e>>>0<k>>>0?e:k,E=E+
4|0,(E|0)==16)break}if((k|0)!=256){r:{if(b[i+17434|0]==1){for(v=A[i+28432>>2],E=A[i+28436>>2],F=A[i+28440>>2],e=0,S=A[i+28444>>2];a=A[i+28408>>2],Y=A[i+28412>>2],
y=A[i+28400>>2],P=A[i+28404>>2],W=A[B+4>>2],A[p>>2]=A[B>>2],A[p+4>>2]=W,W=A[B+12>>2],A[p+8>>2]=A[B+8>>2],A[p+12>>2]=W,A[i+27872>>2]=0,A[i+27824>>2]=y,A[i+27828>>
2]=P,A[i+27832>>2]=a,A[i+27836>>2]=Y,a=A[i+27332>>2],A[i+27840>>2]=A[i+27328>>2],A[i+27844>>2]=a,a=A[i+27340>>2],A[i+27848>>2]=A[i+27336>>2],A[i+27852>>2]=a,Y=e+
v|0,A[i+27856>>2]=Y,y=e+E|0,A[i+27860>>2]=y,P=e+F|0,A[i+27864>>2]=P,W=e+S|0,A[i+27868>>2]=W,b[i+17434|0]==1&&(a=i+27312|0,N(a,0,512),R=i+27824|0,f0=A0(i,q[i+17392>>
2]<u0>>>0,4,R),z(f0,R+32|0,2),$(f0,a,g),B0(i+28080|0,g,a,32)),a=A0(i,0,4,i+27824|0),A[i+27312>>2]=Y,A[i+27316>>2]=y,A[i+27320>>2]=P,A[i+27324>>2]=W,z(a,i+27312|
0,2),Y=i+28080|0,e0(a,Y,g),$(a,Y,g),e=e+1|0,(k|0)!=(e|0););break r}for(e=A[i+28412>>2],A[i+27832>>2]=A[i+28408>>2],A[i+27836>>2]=e,e=A[i+28404>>2],A[i+27824>>2]=
A[i+28400>>2],A[i+27828>>2]=e,e=A[B+4>>2],A[c>>2]=A[B>>2],A[c+4>>2]=e,e=A[B+12>>2],A[c+8>>2]=A[B+8>>2],A[c+12>>2]=e,A[l>>2]=0,A[l+4>>2]=0,A[l+8>>2]=0,A[l+12>>2]=
0,e=0,A[i+27360>>2]=0,a=i+27312|0,O(a,i+27824|0,48),a=A0(i,0,4,a),v=A[i+28432>>2],E=A[i+28436>>2],F=A[i+28440>>2],S=A[i+28444>>2];A[i+27824>>2]=e+v,A[i+27828>>2]=
e+E,A[i+27832>>2]=e+F,A[i+27836>>2]=e+S,z(a,i+27824|0,2),Y=i+28080|0,e0(a,Y,g),$(a,Y,g),e=e+1|0,(k|0)!=(e|0););}e=A[i+28436>>2],a=A[i+28440>>2],v=A[i+28444>>2],
A[i+28432>>2]=A[i+28432>>2]+k,A[i+28436>>2]=e+k,A[i+28440>>2]=a+k,A[i+28444>>2]=k+v,a=A[i+28340>>2],v=A[i+28344>>2],e=A[i+28348>>2]-k|0,A[i+28336>>2]=A[i+28336>>
2]-k,A[i+28340>>2]=a-k,A[i+28344>>2]=v-k;continue}break}if(A[i+28336>>2]=o0,A[i+28340>>2]=J,e=i+27312|0,N(e,0,256),A[i+28416>>2]=0,A[i+28420>>2]=1,A[i+28400>>2]=
M,A[i+28404>>2]=M,A[i+28408>>2]=M,A[i+28412>>2]=M,a=d(I,c0),a>>>0>=8705)break y;if(k=A[i+28412>>2],A[i+27832>>2]=A[i+28408>>2],A[i+27836>>2]=k,k=A[i+28404>>2],A[i+
27824>>2]=A[i+28400>>2],A[i+27828>>2]=k,A[c>>2]=0,A[c+4>>2]=0,A[c+8>>2]=0,A[c+12>>2]=0,A[c+16>>2]=0,A[c+20>>2]=0,A[c+24>>2]=0,A[c+28>>2]=0,A[i+28128>>2]=1,k=i+28080|
0,O(k,i+27824|0,48),f=a,a=I>>>2|0,m0(i,k,i+18608|0,f,e,a),Q0(i,i+28400|0,i+28336|0,1,e,a),b0(e,a,0,i+17456|0,64),e=s+1|0,s=e,(e|0)==(j|0))break}if(!K)break o;if(n=
n-G|0,n>>>0<G>>>0)break Y;if(G){for(n=G>>>0>=64?64:G,r=G+69792|0,f=0,e=0;e=b[r+f|0]^b[(i+17456|0)+f|0]|e,u=f+1|0,f=u,(n|0)!=(f|0););if(u=0,e&255)break u}u=1}return o=
i+28464|0,u|0}o=o-16|0,a>>>0>8704&&h(),h()}o=o-16|0;o:{if(n=n>>>0>=G>>>0,n){if(n)break o;h()}h()}h()}o=o-16|0,n>>>0<G>>>0&&h(),h()}o=o-16|0,e>>>0>2048&&h(),h()}
o=o-16|0,a>>>0<l>>>0&&h(),h()}o=o-16|0;c:{if(n=w>>>0<=2048,n){if(n)break c;h()}h()}h()}o=o-16|0;t:{if(n=B>>>0>=l>>>0,n){if(n)break t;h()}h()}h()}o=o-16|0,B>>>0>
J>>>0&&h(),h()}o=o-16|0;k:{if(n=g>>>0>=I>>>0,n){if(n)break k;h()}h()}h()}h()}o=o-16|0,f>>>0>16&&h(),h()}o=o-16|0,n>>>0<w>>>0&&h(),h()}o=o-16|0,h()}o=o-16|0,e>>>
0>64&&h(),h()}o=o-16|0,n>>>0<G>>>0&&h(),h()}h()}o=o-16|0,e>>>0<D>>>0&&h(),h()}h()}h()}o=o-16|0,f>>>0>272&&h(),h()}o=o-16|0,g>>>0>16&&h(),h()}h()}o=o-16|0,r>>>0>
131072&&h(),h()}o=o-16|0,n>>>0>4096&&h(),h()}o=o-16|0;f:{if(n=r>>>0>=m>>>0,n){if(n)break f;h()}h()}h()}o=o-16|0,I>>>0>64&&h(),h()}o=o-16|0,Q>>>0>8704&&h(),h()}o=
o-16|0;A:{if(n=e>>>0<=Q>>>0,n){if(n)break A;h()}h()}h()}function h0(n,r,i,e){var a=0,f=0,k=0;A:{if(e)for(e=i+e|0;;){if(f=i>>>3|0,f>>>0>=r>>>0)break A;if(k=k<<1|
a>>>31,a=a<<1|(b[n+f|0]<<(i&7)&128)>>>7,i=i+1|0,(e|0)==(i|0))break}return M0=k,a}o=o-16|0,h()}function G0(n,r){var i=0,e=0,a=0,f=0,k=0,c=0,u=0,w=0;k=o-352|0,o=k,
i=A[r+8>>2],e=A[r+12>>2],f=A[r+16>>2],A[n+17344>>2]=f,A[n+17348>>2]=f,A[n+17352>>2]=f,A[n+17356>>2]=f,A[n+17360>>2]=e,A[n+17364>>2]=e,A[n+17368>>2]=e,A[n+17372>>
2]=e,A[n+17376>>2]=i,A[n+17380>>2]=i,A[n+17384>>2]=i,A[n+17388>>2]=i;A:{if(b[n+17434|0]!=1)break A;for(f=0,N(k+96|0,0,256),e=A[r>>2],i=A[r+4>>2];n0(k+96|0,16,a,
e,i),a=a+1|0,(a|0)!=4;);for(;;){if(i=f<<4,a=i+n|0,e=i+(k+96|0)|0,i=A[a+4>>2]==A[e+4>>2],((i?-2147483648:0)&(A[a+12>>2]==A[e+12>>2]?-2147483648:0))==-2147483648?
a=((A[a>>2]==A[e>>2]?-2147483648:0)&(A[a+8>>2]==A[e+8>>2]?-2147483648:0))==-2147483648:a=0,a){if(f=f+1|0,(f|0)!=16)continue;break A}break}O(n,k+96|0,256),i=n+256|
0,e=13;e:{i:{f:{a:switch(b[n+17433|0]-1|0){default:if(A[n+17392>>2]==16)break f;e=1;break;case 0:break i;case 1:break a}A[k+32>>2]=e;break e}A[k+32>>2]=1;break e}
A[k+32>>2]=12}e=A[k+32>>2],A[i+24>>2]=0,A[i+28>>2]=0,A[i>>2]=e,A[i+4>>2]=4,A[i+8>>2]=0,A[i+12>>2]=0,A[i+16>>2]=0}A:{if(e=A[n+272>>2],A[n+280>>2]==(0-e|0)&A[n+284>>
2]==(0-((e|0)!=0)|0)){i=14,a=13,e=12,f=12;e:{i:switch(b[n+17433|0]-1|0){default:if(a=1,A[n+17392>>2]==16){e=1,f=1;break e}i=3;break;case 0:break e;case 1:break i}
e=a,f=i}for(a=n+256|0,w=k+16|0,A[k+16>>2]=e,A[k+20>>2]=f,A[k+24>>2]=0,A[k+28>>2]=0,u=A[r+4>>2],e=0,f=256;;){if(i=A[(e<<2)+w>>2],A[a+24>>2]=0,A[a+28>>2]=0,A[a>>2]=
i,A[a+4>>2]=4,A[a+8>>2]=0,A[a+12>>2]=0,A[a+16>>2]=0,c=A[n+17392>>2],u>>>0<c>>>0)break A;if(e=e+1|0,i=k+32|0,s0(i,A[r>>2],c),v0(a,i,64),f=f+5696|0,a=f+n|0,(f|0)==
11648)break}}o=k+352|0;return}o=o-16|0,u>>>0<c>>>0&&h(),h()}function n0(n,r,i,e,a){var f=0;if(a=a>>>2|0,a=r>>>0>a>>>0?a:r,a)for(i=((i&3)<<2)+n|0,r=0;n=(r<<2)+e|
0,n=b[n|0]|b[n+1|0]<<8|(b[n+2|0]<<16|b[n+3|0]<<24),f=n&16711935,A[i+(r<<4)>>2]=f<<24|f>>>8|(n<<8|n>>>24)&16711935,r=r+1|0,(a|0)!=(r|0););}function B0(n,r,i,e){var a=0,
f=0,k=0,c=0,u=0,w=0,B=0,l=0;if(f=r>>>0>e>>>0?e:r,f)for(e=0;r=e<<4,a=r+i|0,k=A[a+4>>2],c=A[a+8>>2],u=A[a+12>>2],r=n+r|0,w=A[r+4>>2],B=A[r+8>>2],l=A[r+12>>2],A[r>>
2]=A[r>>2]^A[a>>2],A[r+4>>2]=k^w,A[r+8>>2]=c^B,A[r+12>>2]=u^l,r=e+1|0,e=r,(r|0)!=(f|0););}function Q0(n,r,i,e,a,f){var k=0,c=0,u=0,w=0,B=0,l=0,g=0,v=0,M=0,G=0,Q=0,
m=0,s=0,E=0,C=0,I=0,F=0,Y=0,y=0,U=0,Z=0,D=0,p=0,J=0,L=0,W=0,S=0,P=0,j=0,X=0,x=0,K=0;c=o-1088|0,o=c,N(c,0,512),v=f<<1;A:{e:{i:{f:{if(f>>>0<=16)for(Q=A[r>>2],J=A[i+
4>>2],k=f<<4,I=k+c|0,L=(e<<3)+i|0,m=f<<2,W=a+k|0,s=A[r+4>>2],E=A[r+8>>2],C=A[r+12>>2],B=A[r+16>>2],F=A[r+20>>2],S=f<<3,P=k-16>>>4>>>0<f>>>0;;){if(e=0,k=i,l>>>0>=
J>>>0)break f;for(;;){if(u=A[k+4>>2],u>>>0<l>>>0)break i;if(u=u-l|0,u>>>0<m>>>0)break e;if(n0(I,f,e,A[k>>2]+l|0,m),e=e+1|0,k=k+8|0,(L|0)==(k|0))break}if(f)for(j=
C&1,X=E&1,x=s&1,K=Q&1,u=0,e=a;;){if(!P)break A;if(w=u<<4,k=w+I|0,Y=A[k+12>>2],y=A[e+12>>2],U=A[k+8>>2],M=A[e+8>>2],Z=A[k+4>>2],g=A[e+4>>2],D=A[k>>2],G=A[e>>2],p=
K?D^G:0,w=c+w|0,A[w>>2]=G^p,G=x?Z^g:0,A[w+4>>2]=g^G,g=M,M=X?M^U:0,A[w+8>>2]=g^M,g=w,w=j?Y^y:0,A[g+12>>2]=w^y,A[k>>2]=p^D,A[k+4>>2]=G^Z,A[k+8>>2]=M^U,A[k+12>>2]=
w^Y,u=u+1|0,e=e+16|0,(W|0)==(e|0))break}Q=Q>>>1|0,A[r>>2]=Q,s=s>>>1|0,A[r+4>>2]=s,E=E>>>1|0,A[r+8>>2]=E,C=C>>>1|0,A[r+12>>2]=C,e=A[n+17440>>2],k=A[n+17436>>2],A[c+
560>>2]=k?3:2,e=k?e:0,A[c+512>>2]=e,A[c+516>>2]=e,A[c+520>>2]=e,A[c+524>>2]=e,B=B+1|0,A[c+528>>2]=B,A[c+532>>2]=B,A[c+536>>2]=B,A[c+540>>2]=B,e=A[r+4>>2],A[c+544>>
2]=A[r>>2],A[c+548>>2]=e,e=A[r+12>>2],A[c+552>>2]=A[r+8>>2],A[c+556>>2]=e,b[n+17434|0]==1&&(e=c+576|0,N(e,0,512),k=c+512|0,u=A0(n,q[n+17392>>2]<S>>>0,F,k),z(u,k+
32|0,2),$(u,e,v),B0(c,v,e,32)),k=c+512|0,e=A0(n,f>>>0<v>>>0,F,k),z(e,k+32|0,2),e0(e,c,v),$(e,a,f),l=l+m|0}o=o-16|0,v>>>0>32&&h(),h()}o=c+1088|0;return}o=o-16|0;
i:{if(n=u>>>0>=l>>>0,n){if(n)break i;h()}h()}h()}o=o-16|0,u>>>0<m>>>0&&h(),h()}o=o-16|0,h()}function b0(n,r,i,e,a){var f=0,k=0;if(a=a>>>2|0,a=r>>>0>a>>>0?a:r,a)
for(k=((i&3)<<2)+n|0,r=0;n=(r<<2)+e|0,i=A[k+(r<<4)>>2],f=i&16711935,i=f<<24|f>>>8|(i<<8|i>>>24)&16711935,t[n|0]=i,t[n+1|0]=i>>>8,t[n+2|0]=i>>>16,t[n+3|0]=i>>>24,
r=r+1|0,(a|0)!=(r|0););}function m0(n,r,i,e,a,f){var k=0,c=0,u=0,w=0,B=0,l=0,g=0;c=o-41280|0,o=c,O(c,A0(n,1,1,r),5696),z(c,r+32|0,2);A:{if(!b[n+17434|0]){v0(c,i,
e);break A}for(;B=c+5696|0,u=B+(k<<4)|0,A[u+8>>2]=0,A[u+12>>2]=0,A[u>>2]=0,A[u+4>>2]=0,k=k+1|0,(k|0)!=2176;);for(n=A0(n,1,1,r),z(n,r+32|0,2),$(n,B,e>>>2|0),k=0;n=
(c+40512|0)+(k<<4)|0,A[n+8>>2]=0,A[n+12>>2]=0,A[n>>2]=0,A[n+4>>2]=0,k=k+1|0,(k|0)!=48;);if(k=0,n=(e>>>0)/192|0,B=((d(n,192)|0)!=(e|0))+n|0,!B)break A;for(r=2176,
n=c+5696|0;;){if(e>>>0>=k>>>0){if(l=c+40512|0,w=e-k|0,u=(w>>>0>=192?192:w)>>>2|0,n0(l,u,0,i+k|0,w),w=r>>>0<u>>>0,g=w?0:u,r=r-g|0,w=w?0:n,B0(l,u,w||16,w?u:0),e0(
c,l,u),E0(c),n=(g<<4)+n|0,k=k+192|0,B=B-1|0,B)continue;break A}break}o=o-16|0;e:{if(n=e>>>0>=k>>>0,n){if(n)break e;h()}h()}h()}$(c,a,f),o=c+41280|0}function A0(n,r,i,e){
var a=0,f=0,k=0,c=0,u=0,w=0;return a=o-112|0,o=a,r=d(r,5696)+n|0,A[r+260>>2]=i,i=A[n+17372>>2],A[a+40>>2]=A[n+17368>>2],A[a+44>>2]=i,i=A[n+17364>>2],A[a+32>>2]=
A[n+17360>>2],A[a+36>>2]=i,i=A[n+17380>>2],A[a+48>>2]=A[n+17376>>2],A[a+52>>2]=i,i=A[n+17388>>2],A[a+56>>2]=A[n+17384>>2],A[a+60>>2]=i,i=A[e+48>>2],f=A[e+20>>2],
A[a+96>>2]=A[e+16>>2],A[a+100>>2]=f,f=A[e+28>>2],A[a+104>>2]=A[e+24>>2],A[a+108>>2]=f,f=V[e+34>>1],c=V[e+38>>1],u=V[e+42>>1],w=V[e+46>>1],k=A[n+17348>>2],A[a>>2]=
A[n+17344>>2],A[a+4>>2]=k,k=A[n+17356>>2],A[a+8>>2]=A[n+17352>>2],A[a+12>>2]=k,A[a+24>>2]=0,A[a+28>>2]=0,A[a+16>>2]=0,A[a+20>>2]=0,A[a+64>>2]=i,A[a+68>>2]=i,A[a+
72>>2]=i,A[a+76>>2]=i,n=A[e+12>>2],A[a+88>>2]=A[e+8>>2],A[a+92>>2]=n,n=A[e+4>>2],A[a+80>>2]=A[e>>2],A[a+84>>2]=n,n=A[r+264>>2],A[r+268>>2]=n,A[r+272>>2]=n,n=r+256|
0,e0(n,a,7),A[r+268>>2]=A[r+272>>2],A[a>>2]=f,A[a+4>>2]=c,A[a+8>>2]=u,A[a+12>>2]=w,z(n,a,2),A[r+268>>2]=A[r+272>>2],o=a+112|0,n}function z(n,r,i){var e=0,a=0,f=0,
k=0,c=0,u=0,w=0,B=0,l=0,g=0,v=0;k=A[n+16>>2],e=k>>>2|0;A:{if(k>>>0<516){if(k>>>0>=508)break A;c=A[r+4>>2],u=A[r+8>>2],l=A[r+12>>2],e=(e<<4)+n|0,B=A[e+1092>>2],g=
A[e+1096>>2],v=A[e+1100>>2],f=k<<3,a=-1>>>f^-1,w=A[r>>2],r=d(i,24),w=w<<r,A[e+1088>>2]=a&A[e+1088>>2]|w>>>f,c=c<<r,A[e+1092>>2]=a&B|c>>>f,u=u<<r,A[e+1096>>2]=a&
g|u>>>f,B=a&v,a=l<<r,A[e+1100>>2]=B|a>>>f,r=f&24^31,A[e+1104>>2]=w<<1<<r,A[e+1108>>2]=c<<1<<r,A[e+1112>>2]=u<<1<<r,A[e+1116>>2]=a<<1<<r,A[n+16>>2]=i+k;return}o=
o-16|0;e:{if(n=e>>>0<=128,n){if(n)break e;h()}h()}h()}o=o-16|0,128-e>>>0<2&&h(),h()}function e0(n,r,i){var e=0,a=0,f=0,k=0,c=0,u=0,w=0,B=0,l=0,g=0,v=0,M=0,G=0;e=
A[n+16>>2],a=e>>>2|0;A:{if(e>>>0<516){if(f=128-a|0,f>>>0<=i>>>0)break A;if(A[n+16>>2]=e+(i<<2),n=((a<<4)+n|0)+1088|0,a=e<<3&24,e=-1>>>a^-1,f=A[n>>2]&e,u=e&A[n+4>>
2],w=e&A[n+8>>2],B=e&A[n+12>>2],i)for(e=a^31;k=l<<4,c=k+r|0,g=A[c+4>>2],v=A[c+8>>2],M=A[c+12>>2],k=n+k|0,G=f,f=A[c>>2],A[k>>2]=G|f>>>a,A[k+4>>2]=g>>>a|u,A[k+8>>
2]=v>>>a|w,A[k+12>>2]=M>>>a|B,f=f<<1<<e,u=g<<1<<e,w=v<<1<<e,B=M<<1<<e,l=l+1|0,(l|0)!=(i|0););n=n+(i<<4)|0,A[n>>2]=f,A[n+4>>2]=u,A[n+8>>2]=w,A[n+12>>2]=B;return}
o=o-16|0;e:{if(n=a>>>0<=128,n){if(n)break e;h()}h()}h()}o=o-16|0,f>>>0<i+1>>>0&&h(),h()}function $(n,r,i){var e=0,a=0,f=0,k=0,c=0,u=0,w=0,B=0;a=A[n+16>>2],f=a>>>
2|0;A:{if(a>>>0<512){if(c=n+1088|0,e=c+(f<<4)|0,w=A[e+4>>2],u=A[e+8>>2],B=A[e+12>>2],k=a<<3,a=-1>>>k^-1,k=31<<(k&24^24),A[e>>2]=a&A[e>>2]|k,A[e+4>>2]=k|a&w,A[e+
8>>2]=k|a&u,A[e+12>>2]=k|a&B,a=f,e=f+1|0,f=e&7?(e&248)+8|0:e,a>>>0>=f>>>0|f>>>0>=129)break A;if(a=c+(f<<4)|0,(e|0)!=(f|0))for(e=c+(e<<4)|0;A[e+8>>2]=0,A[e+12>>2]=
0,A[e>>2]=0,A[e+4>>2]=0,e=e+16|0,(a|0)!=(e|0););for(e=a-12|0,k=A[e>>2],c=a-8|0,w=A[c>>2],u=a-4|0,B=A[u>>2],a=a-16|0,A[a>>2]=A[a>>2]|128,A[e>>2]=k|128,A[c>>2]=w|
128,A[u>>2]=B|128,e=0;C0(n,e,f,r,i),e=e+1|0,e>>>0<q[n+4>>2];);A[n+16>>2]=A[n+12>>2];return}o=o-16|0,h()}o=o-16|0;A:{e:{if(e>>>0<=128){if(f>>>0>128)break e;if(e>>>
0<=f>>>0)break A;h()}h()}h()}h()}function N0(n){n=n|0;var r=0,i=0;r=o-512|0,o=r;A:{if(n=n+3&-4,n>>>0<65537){if(N(r,0,512),i=n+7>>>2&65534,i>>>0>=33)break A;$(204960,
r,i),b0(r,i,0,4256,n),o=r+512|0;return}o=o-16|0,n>>>0>65536&&h(),h()}o=o-16|0,i>>>0>32&&h(),h()}function S0(n,r){n=n|0,r=r|0;var i=0,e=0,a=0,f=0,k=0,c=0,u=0,w=0,
B=0;c=o+-64|0,o=c;A:{e:{i:{f:{a:{if(n>>>0<4097){if(r>>>0>=131073)break a;if(a=3,b[3904]!=4||(u=b[3905],u>>>0>2)||(e=b[3906],e>>>0>2)||(f=b[3909],i=b[3908],k=(f+
(i>>>2|0)|0)-4|0,k>>>0>5|i&7|f>>>0>1))break i;a=(k<<2)+3680|0,f=b[a|0],k=b[a+1|0],w=b[a+2|0],B=b[a+3|0],a=3;b:switch(u|0){case 0:if((e|0)==2||b[3907]|(e|0)!=2)break i;
break f;case 1:break b;default:break i}if((e|0)==2)break f;break i}o=o-16|0,n>>>0>4096&&h(),h()}o=o-16|0,r>>>0>131072&&h(),h()}if(!u||(O(3960,3904,40),a=2,e=i<<
1,(e|0)!=(n|0))||(a=1,(d(i,d(w+1|0,B)+1|0)+d(k,d(i,f+(e|3)|0))|0)!=(r|0)))break i;if(r>>>0<i>>>0)break e;a=0,A[986]=14,A[987]=(d(w,B)+7>>>3)+(d(f,k-1|0)+7>>>3)+
(f+7>>>3),A[988]=0,A[989]=0,s0(c,69792,i);f:{a:{if(r=A[988],r>>>0<257){if(e=256-r|0,e>>>0<64)break a;O(r+4e3|0,c,64),A[988]=r- -64;break f}break A}o=o-16|0,e>>>
0<64&&h(),h()}f:{a:{if(r=A[988],r>>>0<257){if(e=256-r|0,e>>>0<i>>>0)break a;i&&O(r+4e3|0,73888,i),A[988]=r+i;break f}break A}o=o-16|0,i>>>0>e>>>0&&h(),h()}e=i+69792|
0,n=n-i|0;f:{a:{if(r=A[988],r>>>0<257){if(i=256-r|0,i>>>0<n>>>0)break a;n&&O(r+4e3|0,e,n),A[988]=n+r;break f}break A}o=o-16|0,n>>>0>i>>>0&&h(),h()}}return o=c- -64|
0,a|0}o=o-16|0,r>>>0<i>>>0&&h(),h()}o=o-16|0;A:{if(n=r>>>0<=256,n){if(n)break A;h()}h()}h()}function s0(n,r,i){var e=0;e=o+-64|0,o=e,N(e,0,64);A:{if(i>>>0<65){if(i&&
O(e,r,i),(i|0)!=64)break A;o=o-16|0,h()}o=o-16|0,i>>>0>64&&h(),h()}t[i+e|0]=31,t[(i|31)+e|0]=128,O(n,e,64),o=e- -64|0}function H0(n){return n=n|0,A[51246]=0,A[51247]=
0,A[51240]=n,A[51241]=4,A[51242]=0,A[51243]=0,A[51244]=0,A[51241]=1,n-13>>>0<2|0}function P0(n){n=n|0,n>>>0>=65537&&(o=o-16|0,n>>>0>65536&&h(),h()),v0(204960,4256,
n)}function v0(n,r,i){var e=0,a=0,f=0,k=0,c=0,u=0;if(f=o-16|0,o=f,i)for(;;){if(c=i>>>0>=192?192:i,a=c&252,k=a+r|0,e=r,a)for(;a=b[e|0]|b[e+1|0]<<8|(b[e+2|0]<<16|
b[e+3|0]<<24),u=a&16711935,a=u<<24|u>>>8|(a<<8|a>>>24)&16711935,A[f>>2]=a,A[f+4>>2]=a,A[f+8>>2]=a,A[f+12>>2]=a,e0(n,f,1),e=e+4|0,(k|0)!=(e|0););if(i=i-c|0,e=c&3,
e)for(a=e+k|0;e=b[k|0],A[f>>2]=e,A[f+4>>2]=e,A[f+8>>2]=e,A[f+12>>2]=e,z(n,f,1),e=k+1|0,k=e,(e|0)!=(a|0););if(r=r+c|0,E0(n),!i)break}o=f+16|0}function T0(){return 3904}
function E0(n){var r=0,i=0,e=0,a=0,f=0,k=0,c=0;A:{if(r=A[n+16>>2],i=r>>>2|0,e=i&1073741816,e){for(r=0;C0(n,r,e,0,r),r=r+1|0,r>>>0<q[n+4>>2];);for(c=i&7,k=n+1088|
0,r=0;;){if(i=r+e|0,i>>>0>=128)break A;if(i=k+(i<<4)|0,f=A[i+12>>2],a=k+(r<<4)|0,A[a+8>>2]=A[i+8>>2],A[a+12>>2]=f,f=A[i+4>>2],A[a>>2]=A[i>>2],A[a+4>>2]=f,i=(r|0)==
(c|0),r=r+1|0,!!i)break}r=e<<2,e=A[n+28>>2],i=A[n+24>>2]+r|0,e=r>>>0>i>>>0?e+1|0:e,A[n+24>>2]=i,A[n+28>>2]=e,r=A[n+16>>2]-r|0,A[n+16>>2]=r}A[n+8>>2]=r,A[n+12>>2]=
r;return}o=o-16|0,h()}function C0(n,r,i,e,a){var f=0,k=0,c=0,u=0,w=0,B=0,l=0,g=0,v=0,M=0,G=0,Q=0,m=0,s=0,E=0,C=0,I=0,F=0,Y=0,y=0,U=0,Z=0,D=0,p=0,J=0,L=0,W=0,S=0,
P=0,j=0,X=0,x=0,K=0,R=0;f=o-176|0,o=f;A:{e:{i:{if(i>>>0<129){if(P=n+3136|0,M=r&3,k=((M<<6)+n|0)+32|0,r=n+1088|0,!e)break i;O(f,k,64);f:{a:{if(A[n>>2]!=13){if(n=
i<<4&3968,n)for(n=n+r|0;l0(r,8,M,f),a0(P,f,4),r=r+128|0,(n|0)!=(r|0););break a}if(n=A[n+16>>2],A[f+80>>2]=0,A[f+84>>2]=0,A[f+88>>2]=0,A[f+92>>2]=0,A[f+160>>2]=0,
A[f+164>>2]=0,A[f+168>>2]=0,A[f+172>>2]=0,n>>>0>511)break f;if(k=A[f+172>>2],i=n>>>2|0,n=(i<<4)+r|0,A[n+8>>2]=A[f+168>>2],A[n+12>>2]=k,k=A[f+164>>2],A[n>>2]=A[f+
160>>2],A[n+4>>2]=k,(i|0)==127)break A;for(k=A[f+172>>2],A[n+24>>2]=A[f+168>>2],A[n+28>>2]=k,k=A[f+164>>2],A[n+16>>2]=A[f+160>>2],A[n+20>>2]=k,l0(r,i+2|0,M,f),O(
f- -64|0,f,64),a0(P,f,(i|0)==8?2:4);n=c<<4,r=n+(f- -64|0)|0,k=b[r+1|0],w=b[r+2|0],B=b[r+3|0],u=b[r+4|0],l=b[r+5|0],g=b[r+6|0],v=b[r+7|0],G=b[r+8|0],Q=b[r+9|0],m=
b[r+10|0],s=b[r+11|0],E=b[r+12|0],C=b[r+13|0],I=b[r+14|0],F=b[r+15|0],n=n+f|0,Y=b[n+1|0],y=b[n+2|0],U=b[n+3|0],Z=b[n+4|0],D=b[n+5|0],p=b[n+6|0],S=b[n+7|0],J=b[n+
8|0],L=b[n+9|0],W=b[n+10|0],j=b[n+11|0],X=b[n+12|0],x=b[n+13|0],K=b[n+14|0],R=b[n+15|0],t[n|0]=b[n|0]^b[r|0],t[n+1|0]=k^Y,t[n+2|0]=w^y,t[n+3|0]=B^U,t[n+4|0]=u^Z,
t[n+5|0]=l^D,t[n+6|0]=g^p,t[n+7|0]=v^S,t[n+8|0]=G^J,t[n+9|0]=Q^L,t[n+10|0]=m^W,t[n+11|0]=s^j,t[n+12|0]=E^X,t[n+13|0]=C^x,t[n+14|0]=I^K,t[n+15|0]=F^R,n=c+1|0,c=n,
(n|0)!=4;);if((i|0)==8)break a;n=A[f+24>>2],r=A[f+28>>2],i=A[f+32>>2],c=A[f+36>>2],k=A[f+48>>2],w=A[f+52>>2],B=A[f+12>>2],A[f>>2]=A[f+8>>2],A[f+4>>2]=B,A[f+8>>2]=
n,A[f+12>>2]=r,A[f+16>>2]=i,A[f+20>>2]=c,A[f+24>>2]=k,A[f+28>>2]=w}if(A[f+136>>2]=0,A[f+140>>2]=0,A[f+128>>2]=0,A[f+132>>2]=0,!a)break e;for(S=(a<<4)+e|0,B=0;;){
if(!B|B&7||a0(P,f,4),J=B&3,!J){for(A[f+64>>2]=2432,n=(B<<2&16)+f|0,a=A[n+4>>2],c=A[n+8>>2],k=A[n+12>>2],i=A[f+64>>2],g=b[i+177|0],v=b[i+178|0],G=b[i+179|0],Q=b[i+
180|0],m=b[i+181|0],s=b[i+182|0],E=b[i+183|0],C=b[i+184|0],I=b[i+185|0],F=b[i+186|0],Y=b[i+187|0],y=b[i+188|0],U=b[i+189|0],Z=b[i+190|0],D=b[i+191|0],L=b[i+176|
0],w=A[n>>2],t[f+64|0]=L&w,t[f+65|0]=g&w>>>8,t[f+66|0]=v&w>>>16,t[f+67|0]=G&w>>>24,t[f+68|0]=a&Q,t[f+69|0]=m&a>>>8,t[f+70|0]=s&a>>>16,t[f+71|0]=E&a>>>24,t[f+72|
0]=c&C,t[f+73|0]=I&c>>>8,t[f+74|0]=F&c>>>16,t[f+75|0]=Y&c>>>24,t[f+76|0]=k&y,t[f+77|0]=U&k>>>8,t[f+78|0]=Z&k>>>16,t[f+79|0]=D&k>>>24,n=f+144|0,l=i+32|0,p=f- -64|
0,u=0,r=o-16|0,A[r+8>>2]=0,A[r+12>>2]=0,A[r>>2]=0,A[r+4>>2]=0;W=b[u+p|0],W>>>0<16&&(t[r+u|0]=b[l+W|0]),u=u+1|0,(u|0)!=16;);for(u=A[r+12>>2],l=A[r+8>>2],t[n+8|0]=
l,t[n+9|0]=l>>>8,t[n+10|0]=l>>>16,t[n+11|0]=l>>>24,t[n+12|0]=u,t[n+13|0]=u>>>8,t[n+14|0]=u>>>16,t[n+15|0]=u>>>24,u=A[r+4>>2],r=A[r>>2],t[n|0]=r,t[n+1|0]=r>>>8,t[n+
2|0]=r>>>16,t[n+3|0]=r>>>24,t[n+4|0]=u,t[n+5|0]=u>>>8,t[n+6|0]=u>>>16,t[n+7|0]=u>>>24,t[f+64|0]=L&w>>>4,t[f+65|0]=g&w>>>12,t[f+66|0]=v&w>>>20,t[f+67|0]=G&w>>>28,
t[f+68|0]=Q&a>>>4,t[f+69|0]=m&a>>>12,t[f+70|0]=s&a>>>20,t[f+71|0]=E&a>>>28,t[f+72|0]=C&c>>>4,t[f+73|0]=I&c>>>12,t[f+74|0]=F&c>>>20,t[f+75|0]=Y&c>>>28,t[f+76|0]=
y&k>>>4,t[f+77|0]=U&k>>>12,t[f+78|0]=Z&k>>>20,t[f+79|0]=D&k>>>28,r=f+160|0,a=i+48|0,n=0,i=o-16|0,A[i+8>>2]=0,A[i+12>>2]=0,A[i>>2]=0,A[i+4>>2]=0;c=b[n+p|0],c>>>0<
16&&(t[n+i|0]=b[a+c|0]),n=n+1|0,(n|0)!=16;);for(n=r,r=A[i+12>>2],a=A[i+8>>2],t[n+8|0]=a,t[n+9|0]=a>>>8,t[n+10|0]=a>>>16,t[n+11|0]=a>>>24,t[n+12|0]=r,t[n+13|0]=r>>>
8,t[n+14|0]=r>>>16,t[n+15|0]=r>>>24,r=A[i+4>>2],i=A[i>>2],t[n|0]=i,t[n+1|0]=i>>>8,t[n+2|0]=i>>>16,t[n+3|0]=i>>>24,t[n+4|0]=r,t[n+5|0]=r>>>8,t[n+6|0]=r>>>16,t[n+
7|0]=r>>>24,u=b[f+144|0]^b[f+160|0]|(b[f+145|0]^b[f+161|0])<<8|(b[f+146|0]^b[f+162|0])<<16|(b[f+147|0]^b[f+163|0])<<24,l=b[f+148|0]^b[f+164|0]|(b[f+149|0]^b[f+165|
0])<<8|(b[f+150|0]^b[f+166|0])<<16|(b[f+151|0]^b[f+167|0])<<24,g=b[f+152|0]^b[f+168|0]|(b[f+153|0]^b[f+169|0])<<8|(b[f+154|0]^b[f+170|0])<<16|(b[f+155|0]^b[f+171|
0])<<24,v=b[f+156|0]^b[f+172|0]|(b[f+157|0]^b[f+173|0])<<8|(b[f+158|0]^b[f+174|0])<<16|(b[f+159|0]^b[f+175|0])<<24,c=0,r=0,i=0,a=0,k=0;n=c<<3,w=24-n|0,r=(u>>>w&
255)<<n|r,i=(l>>>w&255)<<n|i,a=(g>>>w&255)<<n|a,k=(v>>>w&255)<<n|k,n=c+1|0,c=n,(n|0)!=4;);A[f+128>>2]=r,A[f+132>>2]=i,A[f+136>>2]=a,A[f+140>>2]=k}if(B=B+1|0,A[(M<<
2)+e>>2]=A[(f+128|J<<2)>>2],n=e+16|0,e=n,(n|0)==(S|0))break}break e}break A}o=o-16|0,i>>>0>128&&h(),h()}i:{if(!(A[n+24>>2]|A[n+28>>2])){f:{if(!M){if(i>>>0<16)break A;
if(a=A[n+1328>>2],e=f- -64|0,N(e,0,64),a=a?256:128,a)for(a=r+a|0;l0(r,8,0,e),a0(2704,e,4),r=r+128|0,(a|0)!=(r|0););for(c=3136;e=b[f+65|0],a=b[f+66|0],w=b[f+67|0],
B=b[f+68|0],u=b[f+69|0],l=b[f+70|0],g=b[f+71|0],v=b[f+72|0],G=b[f+73|0],Q=b[f+74|0],m=b[f+75|0],s=b[f+76|0],E=b[f+77|0],C=b[f+78|0],I=b[f+79|0],F=b[f+80|0],Y=b[f+
81|0],y=b[f+82|0],U=b[f+83|0],Z=b[f+84|0],D=b[f+85|0],p=b[f+86|0],S=b[f+87|0],J=b[f+88|0],L=b[f+89|0],W=b[f+90|0],j=b[f+91|0],X=b[f+92|0],x=b[f+93|0],K=b[f+94|0],
R=b[f+95|0],r=n+c|0,t[r|0]=b[f+64|0]^83,t[r+1|0]=e^83,t[r+2|0]=a^83,t[r+3|0]=w^83,t[r+4|0]=B^83,t[r+5|0]=u^83,t[r+6|0]=l^83,t[r+7|0]=g^83,t[r+8|0]=v^83,t[r+9|0]=
G^83,t[r+10|0]=Q^83,t[r+11|0]=m^83,t[r+12|0]=s^83,t[r+13|0]=E^83,t[r+14|0]=C^83,t[r+15|0]=I^83,t[r+16|0]=F^83,t[r+17|0]=Y^83,t[r+18|0]=y^83,t[r+19|0]=U^83,t[r+20|
0]=Z^83,t[r+21|0]=D^83,t[r+22|0]=p^83,t[r+23|0]=S^83,t[r+24|0]=J^83,t[r+25|0]=L^83,t[r+26|0]=W^83,t[r+27|0]=j^83,t[r+28|0]=X^83,t[r+29|0]=x^83,t[r+30|0]=K^83,t[r+
31|0]=R^83,a0(2704,f- -64|0,4),c=c+32|0,(c|0)!=3776;);break f}if(i>>>0<=15)break i}i=i-16|0,N(k,0,64),r=n+1344|0}if(n=i<<4&3968,n)for(n=n+r|0;l0(r,8,M,k),a0(P,k,
4),r=r+128|0,(n|0)!=(r|0););break e}o=o-16|0;i:{if(n=i>>>0>=16,n){if(n)break i;h()}h()}h()}o=f+176|0;return}o=o-16|0,h()}function l0(n,r,i,e){var a=0,f=0,k=0,c=0,
u=0,w=0,B=0,l=0,g=0,v=0,M=0,G=0,Q=0,m=0,s=0,E=0,C=0,I=0,F=0,Y=0,y=0,U=0,Z=0,D=0,p=0,J=0,L=0,W=0,S=0,P=0,j=0,X=0,x=0,K=0,R=0,f0=0,k0=0,t0=0,c0=0,o0=0,u0=0,I0=0,F0=0,
Y0=0,y0=0,U0=0,d0=0,Z0=0;if(a=o-48|0,o=a,r=r>>>2|0,r)for(L=r>>>0>=4?4:r,W=i<<2;;){for(A[a+32>>2]=2432,c=A[a+32>>2],r=((J<<6)+n|0)+W|0,u=A[r>>2],Q=A[r+16>>2],M=A[r+
32>>2],f=A[r+48>>2],G=0,i=0,w=0,B=0,l=0;v=G<<3,r=24-v|0,i=(u>>>r&255)<<v|i,w=(Q>>>r&255)<<v|w,B=(M>>>r&255)<<v|B,l=(f>>>r&255)<<v|l,r=G+1|0,G=r,(r|0)!=4;);for(m=
b[c+177|0],s=b[c+178|0],E=b[c+179|0],C=b[c+180|0],I=b[c+181|0],F=b[c+182|0],Y=b[c+183|0],y=b[c+184|0],U=b[c+185|0],Z=b[c+186|0],D=b[c+187|0],p=b[c+188|0],v=b[c+
189|0],G=b[c+190|0],u=b[c+191|0],M=b[c+176|0],t[a+32|0]=M&i,t[a+33|0]=m&i>>>8,t[a+34|0]=s&i>>>16,t[a+35|0]=E&i>>>24,t[a+36|0]=w&C,t[a+37|0]=I&w>>>8,t[a+38|0]=F&
w>>>16,t[a+39|0]=Y&w>>>24,t[a+40|0]=B&y,t[a+41|0]=U&B>>>8,t[a+42|0]=Z&B>>>16,t[a+43|0]=D&B>>>24,t[a+44|0]=l&p,t[a+45|0]=v&l>>>8,t[a+46|0]=G&l>>>16,t[a+47|0]=u&l>>>
24,Q=a+32|0,g=0,r=o-16|0,A[r+8>>2]=0,A[r+12>>2]=0,A[r>>2]=0,A[r+4>>2]=0;f=b[g+Q|0],f>>>0<16&&(t[r+g|0]=b[f+c|0]),g=g+1|0,(g|0)!=16;);for(g=A[r+12>>2],f=A[r+8>>2],
t[a+8|0]=f,t[a+9|0]=f>>>8,t[a+10|0]=f>>>16,t[a+11|0]=f>>>24,t[a+12|0]=g,t[a+13|0]=g>>>8,t[a+14|0]=g>>>16,t[a+15|0]=g>>>24,f=A[r+4>>2],r=A[r>>2],t[a|0]=r,t[a+1|0]=
r>>>8,t[a+2|0]=r>>>16,t[a+3|0]=r>>>24,t[a+4|0]=f,t[a+5|0]=f>>>8,t[a+6|0]=f>>>16,t[a+7|0]=f>>>24,t[a+32|0]=M&i>>>4,t[a+33|0]=m&i>>>12,t[a+34|0]=s&i>>>20,t[a+35|0]=
E&i>>>28,t[a+36|0]=C&w>>>4,t[a+37|0]=I&w>>>12,t[a+38|0]=F&w>>>20,t[a+39|0]=Y&w>>>28,t[a+40|0]=y&B>>>4,t[a+41|0]=U&B>>>12,t[a+42|0]=Z&B>>>20,t[a+43|0]=D&B>>>28,t[a+
44|0]=p&l>>>4,t[a+45|0]=v&l>>>12,t[a+46|0]=G&l>>>20,t[a+47|0]=u&l>>>28,i=a+16|0,M=c+16|0,r=0,u=o-16|0,f=u,A[f+8>>2]=0,A[f+12>>2]=0,A[f>>2]=0,A[f+4>>2]=0;f=b[r+Q|
0],f>>>0<16&&(t[r+u|0]=b[f+M|0]),r=r+1|0,(r|0)!=16;);if(f=A[u+12>>2],r=A[u+8>>2],t[i+8|0]=r,t[i+9|0]=r>>>8,t[i+10|0]=r>>>16,t[i+11|0]=r>>>24,t[i+12|0]=f,t[i+13|
0]=f>>>8,t[i+14|0]=f>>>16,t[i+15|0]=f>>>24,f=A[u+4>>2],r=A[u>>2],t[i|0]=r,t[i+1|0]=r>>>8,t[i+2|0]=r>>>16,t[i+3|0]=r>>>24,t[i+4|0]=f,t[i+5|0]=f>>>8,t[i+6|0]=f>>>
16,t[i+7|0]=f>>>24,S=b[a+1|0],P=b[a+17|0],j=b[a+2|0],X=b[a+18|0],x=b[a+3|0],K=b[a+19|0],R=b[a+4|0],f0=b[a+20|0],k0=b[a+5|0],t0=b[a+21|0],c0=b[a+6|0],o0=b[a+22|0],
u0=b[a+7|0],I0=b[a+23|0],F0=b[a+8|0],Y0=b[a+24|0],y0=b[a+9|0],U0=b[a+25|0],d0=b[a+10|0],Z0=b[a+26|0],c=b[a+11|0],w=b[a+27|0],B=b[a+12|0],l=b[a+28|0],g=b[a+13|0],
m=b[a+29|0],s=b[a+14|0],E=b[a+30|0],C=b[a+15|0],I=b[a+31|0],k=(J<<4)+e|0,F=b[k+1|0],Y=b[k+2|0],y=b[k+3|0],U=b[k+4|0],Z=b[k+5|0],D=b[k+6|0],p=b[k+7|0],v=b[k+8|0],
G=b[k+9|0],u=b[k+10|0],Q=b[k+11|0],M=b[k+12|0],f=b[k+13|0],i=b[k+14|0],r=b[k+15|0],t[k|0]=b[k|0]^(b[a|0]^b[a+16|0]),t[k+1|0]=S^P^F,t[k+2|0]=j^X^Y,t[k+3|0]=x^K^y,
t[k+4|0]=R^f0^U,t[k+5|0]=k0^t0^Z,t[k+6|0]=c0^o0^D,t[k+7|0]=u0^I0^p,t[k+8|0]=F0^Y0^v,t[k+9|0]=y0^U0^G,t[k+10|0]=d0^Z0^u,t[k+11|0]=c^w^Q,t[k+12|0]=B^l^M,t[k+13|0]=
g^m^f,t[k+14|0]=s^E^i,t[k+15|0]=C^I^r,r=J+1|0,J=r,(r|0)==(L|0))break}o=a+48|0}function a0(n,r,i){var e=0,a=0,f=0,k=0,c=0,u=0,w=0,B=0,l=0,g=0,v=0,M=0,G=0,Q=0,m=0,
s=0,E=0,C=0,I=0,F=0,Y=0,y=0,U=0,Z=0,D=0,p=0,J=0,L=0;for(a=o-32|0,A[a>>2]=2432,I=i<<1,U=i-1|0;;){for(Z=(d(I,C)<<4)+n|0,w=0;f=((w&U)<<4)+r|0,B=b[f|0],c=b[f+1|0],k=
b[f+2|0],u=b[f+3|0],g=b[f+4|0],l=b[f+5|0],v=b[f+6|0],M=b[f+7|0],G=b[f+8|0],Q=b[f+9|0],m=b[f+10|0],s=b[f+11|0],E=b[f+12|0],F=b[f+13|0],Y=b[f+14|0],y=b[f+15|0],e=
(w<<4)+Z|0,D=A[e>>2],p=A[e+4>>2],J=A[e+8>>2],L=A[e+12>>2],A[a>>2]=0,A[a+4>>2]=0,A[a+8>>2]=0,A[a+12>>2]=0,A[a+16>>2]=0,A[a+20>>2]=0,A[a+24>>2]=0,A[a+28>>2]=0,e=b[B+
1916|0],t[a|0]=b[B+1660|0],t[a+16|0]=e,e=b[l+1916|0],t[a+1|0]=b[l+1660|0],t[a+17|0]=e,e=b[m+1916|0],t[a+2|0]=b[m+1660|0],t[a+18|0]=e,e=b[y+1916|0],t[a+3|0]=b[y+
1660|0],t[a+19|0]=e,e=b[g+1916|0],t[a+4|0]=b[g+1660|0],t[a+20|0]=e,e=b[Q+1916|0],t[a+5|0]=b[Q+1660|0],t[a+21|0]=e,e=b[Y+1916|0],t[a+6|0]=b[Y+1660|0],t[a+22|0]=e,
e=b[u+1916|0],t[a+7|0]=b[u+1660|0],t[a+23|0]=e,e=b[G+1916|0],t[a+8|0]=b[G+1660|0],t[a+24|0]=e,e=b[F+1916|0],t[a+9|0]=b[F+1660|0],t[a+25|0]=e,e=b[k+1916|0],t[a+10|
0]=b[k+1660|0],t[a+26|0]=e,e=b[M+1916|0],t[a+11|0]=b[M+1660|0],t[a+27|0]=e,e=b[E+1916|0],t[a+12|0]=b[E+1660|0],t[a+28|0]=e,e=b[c+1916|0],t[a+13|0]=b[c+1660|0],t[a+
29|0]=e,e=b[v+1916|0],t[a+14|0]=b[v+1660|0],t[a+30|0]=e,e=b[s+1916|0],t[a+15|0]=b[s+1660|0],t[a+31|0]=e,e=A[a+4>>2],B=A[a+8>>2],c=A[a+12>>2],g=A[a+20>>2],l=A[a+
24>>2],v=A[a+28>>2],k=A[a>>2],u=A[a+16>>2]^(k<<24|k>>>8),A[f>>2]=(u<<24|u>>>8)^(k<<8|k>>>24)^D^u,k=g^(e<<24|e>>>8),A[f+4>>2]=(k<<24|k>>>8)^(e<<8|e>>>24)^p^k,e=l^
(B<<24|B>>>8),A[f+8>>2]=(e<<24|e>>>8)^(B<<8|B>>>24)^J^e,e=f,f=v^(c<<24|c>>>8),A[e+12>>2]=(f<<24|f>>>8)^(c<<8|c>>>24)^L^f,w=w+1|0,(I|0)!=(w|0););if(k=A[r+8>>2],l=
A[r+12>>2],f=A[r+16>>2],w=A[r+20>>2],u=A[r+24>>2],v=A[r+28>>2],e=A[r+4>>2],A[r>>2]=A[r>>2],A[r+4>>2]=f,B=e,A[r+8>>2]=e,c=w,A[r+12>>2]=c,A[r+16>>2]=k,A[r+20>>2]=
u,A[r+24>>2]=l,(i|0)==4&&(k=A[r+32>>2],f=A[r+36>>2],M=A[r+40>>2],G=A[r+44>>2],u=A[r+48>>2],w=A[r+52>>2],Q=A[r+56>>2],m=A[r+60>>2],g=A[r>>2],e=A[r+4>>2],s=A[r+20>>
2],E=A[r+16>>2],A[r+48>>2]=E,A[r+52>>2]=M,A[r+56>>2]=s,A[r+60>>2]=Q,A[r>>2]=l,A[r+4>>2]=G,A[r+8>>2]=v,A[r+12>>2]=m,A[r+16>>2]=k,A[r+20>>2]=g,A[r+24>>2]=u,A[r+28>>
2]=e,A[r+32>>2]=f,A[r+36>>2]=B,A[r+40>>2]=w,A[r+44>>2]=c),C=C+1|0,(C|0)==5)break}}r0=b,p0(T);function $0(){return H.byteLength>>16}return{memory:Object.create(Object.
prototype,{grow:{},buffer:{get:function(){return H}}}),check:W0,finish:N0,plan:S0,start:H0,update:P0,window:T0}}return J0({})}
